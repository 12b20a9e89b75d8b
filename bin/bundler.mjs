import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { context } from 'esbuild';
import { root } from './install.mjs';

const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
// Every command loads these, and loading their hundreds of files takes longer than a small import.
const COMPILED_IN = ['drizzle-orm', 'postgres', 'zod'];

const COMMON = { absWorkingDir: root, outdir: 'dist', bundle: true, metafile: true, logLevel: 'warning' };

export const NODE_BUNDLE = {
  ...COMMON,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys({ ...dependencies, ...devDependencies }).filter((name) => !COMPILED_IN.includes(name)),
  sourcemap: true,
};

function entryPointsEnding(suffix) {
  return readdirSync(join(root, 'lib'), { recursive: true })
    .filter((path) => path.endsWith(suffix))
    .map((path) => ({ in: join('lib', path), out: basename(path, '.ts') }));
}

/** Compiles the command line, each worker thread (`*.thread.ts`) and each sandbox program (`*.guest.ts`) into dist/. */
export async function bundle({ watch = false } = {}) {
  const bundlers = await Promise.all([
    context({
      ...NODE_BUNDLE,
      entryPoints: [{ in: 'lib/cli/main.ts', out: 'cli' }, ...entryPointsEnding('.thread.ts')],
    }),
    context({ ...COMMON, entryPoints: entryPointsEnding('.guest.ts'), format: 'iife', target: 'es2023' }),
  ]);
  const builds = await Promise.all(bundlers.map((bundler) => bundler.rebuild()));
  // Pruned afterwards rather than emptied first: a running Rowgate may still load the files that did not change.
  for (const name of readdirSync(join(root, 'dist'))) {
    if (!builds.some(({ metafile }) => metafile.outputs[`dist/${name}`]))
      rmSync(join(root, 'dist', name), { force: true });
  }
  await Promise.all(bundlers.map((bundler) => (watch ? bundler.watch() : bundler.dispose())));
}
