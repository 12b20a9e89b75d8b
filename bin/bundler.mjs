import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { context, stop } from 'esbuild';
import { root } from './install.mjs';

function entryPointsEnding(suffix) {
  return readdirSync(join(root, 'lib'), { recursive: true })
    .filter((path) => path.endsWith(suffix))
    .map((path) => ({ in: join('lib', path), out: basename(path, '.ts') }));
}

/** Compiles the command line, each worker thread (`*.thread.ts`) and each sandbox program (`*.guest.ts`) into dist/. */
export async function bundle({ watch = false } = {}) {
  const common = { absWorkingDir: root, outdir: 'dist', bundle: true, metafile: true, logLevel: 'warning' };
  const bundlers = await Promise.all([
    context({
      ...common,
      entryPoints: [{ in: 'lib/cli/main.ts', out: 'cli' }, ...entryPointsEnding('.thread.ts')],
      splitting: true,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      packages: 'external',
      sourcemap: true,
    }),
    context({ ...common, entryPoints: entryPointsEnding('.guest.ts'), format: 'iife', target: 'es2023' }),
  ]);
  const builds = await Promise.all(bundlers.map((bundler) => bundler.rebuild()));
  // Pruned afterwards rather than emptied first: a running Rowgate may still load the files that did not change.
  for (const name of readdirSync(join(root, 'dist'))) {
    if (!builds.some(({ metafile }) => metafile.outputs[`dist/${name}`]))
      rmSync(join(root, 'dist', name), { force: true });
  }
  await Promise.all(bundlers.map((bundler) => (watch ? bundler.watch() : bundler.dispose())));
}
