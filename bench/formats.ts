import { execFileSync } from 'node:child_process';
import { rmSync, statSync } from 'node:fs';
import { build } from 'esbuild';
import { packagePath } from '@/lib/package-root';
import { type Bench, median } from './support/bench';
import { WORKER_SCRIPT, WORKER_WRITERS } from './support/worker-formats';

/** An .xls sheet holds 65,535, but writing that many takes the library minutes. */
const XLS_ROWS = 20_000;

/** Times each format from the file to its rows staged in the database. */
export default async function formats(bench: Bench): Promise<void> {
  const program = packagePath('node_modules', '.cache', 'rowgate-bench', 'stage-once');
  await build({
    entryPoints: [packagePath('bench', 'support', 'stage-once.ts')],
    outdir: program,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
  });
  const sizes = bench.settings.rows ? [bench.settings.rows] : [100_000, 1_000_000];
  for (const [extension, writeFeed] of Object.entries(WORKER_WRITERS)) {
    for (const rows of extension === 'xls' ? [Math.min(sizes[0], XLS_ROWS)] : sizes) {
      const path = bench.path(`feed.${extension}`);
      await writeFeed(path, rows);
      const options = JSON.stringify(extension === 'txt' ? { script: WORKER_SCRIPT } : {});
      // With the flag that bin/rowgate.mjs sets.
      const command = ['--no-allocation-site-pretenuring', `${program}/stage-once.mjs`, path, options];
      const trials: number[][] = Array.from({ length: bench.settings.repeat }, () =>
        JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' })),
      );
      const [staged, seconds, megabytes] = [0, 1, 2].map((at) => median(trials.map((trial) => trial[at])));
      if (staged !== rows) throw new Error(`${staged} of ${rows} rows were staged from ${extension}.`);
      const name = `${extension === 'txt' ? 'script' : extension}, ${rows} rows (${Math.round(statSync(path).size / 2 ** 20)} MB)`;
      console.log(
        `${name}: ${seconds.toFixed(2)} s, ${Math.round(rows / seconds)} rows/s, peak ${Math.round(megabytes)} MB`,
      );
      rmSync(path);
    }
  }
}
