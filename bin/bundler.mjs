import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { context } from 'esbuild';
import { root } from './install.mjs';

/** Compiles the command line and each worker thread (`*.thread.ts`) into dist/. */
export async function bundle({ watch = false } = {}) {
  const threads = readdirSync(join(root, 'lib'), { recursive: true }).filter((path) => path.endsWith('.thread.ts'));
  const bundler = await context({
    absWorkingDir: root,
    entryPoints: [
      { in: 'lib/cli/main.ts', out: 'cli' },
      ...threads.map((path) => ({ in: join('lib', path), out: basename(path, '.ts') })),
    ],
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    packages: 'external',
    sourcemap: true,
    metafile: true,
    logLevel: 'warning',
  });
  const { metafile } = await bundler.rebuild();
  // Pruned afterwards rather than emptied first: a running Rowgate may still load the files that did not change.
  for (const name of readdirSync(join(root, 'dist'))) {
    if (!metafile.outputs[`dist/${name}`]) rmSync(join(root, 'dist', name), { force: true });
  }
  await (watch ? bundler.watch() : bundler.dispose());
}
