// `npm run bench`: installs, compiles, and runs the benchmarks in bench/.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installDependencies, root } from './install.mjs';

installDependencies();
const { bundle, NODE_BUNDLE } = await import('./bundler.mjs');
const { build } = await import('esbuild');
await bundle();
const outdir = join(root, 'node_modules', '.cache', 'rowgate-bench');
await build({ ...NODE_BUNDLE, entryPoints: ['bench/main.ts'], outdir, outExtension: { '.js': '.mjs' } });
await import(pathToFileURL(join(outdir, 'main.mjs')));
