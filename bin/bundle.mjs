// Compiles the command line and each worker thread (`*.thread.ts`) into dist/.
import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const root = join(import.meta.dirname, '..');
const threads = readdirSync(join(root, 'lib'), { recursive: true }).filter((path) => path.endsWith('.thread.ts'));

rmSync(join(root, 'dist'), { recursive: true, force: true });
await build({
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
  logLevel: 'warning',
});
