import { parseArgs } from 'node:util';
import { type Benchmark, withBench } from './support/bench';

const BENCHMARKS: Record<string, () => Promise<{ default: Benchmark }>> = {
  import: () => import('./import'),
  scripts: () => import('./scripts'),
  'staged-rows': () => import('./staged-rows'),
  undo: () => import('./undo'),
  tables: () => import('./tables'),
  guards: () => import('./guards'),
  review: () => import('./review'),
  duplicates: () => import('./duplicates'),
  'worker-sync': () => import('./worker-sync'),
  connectors: () => import('./connectors'),
  formats: () => import('./formats'),
  preview: () => import('./preview'),
};

const { values, positionals } = parseArgs({
  options: { rows: { type: 'string' }, repeat: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const unknown = positionals.filter((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown.length) {
  console.error(`Usage: npm run bench -- [${Object.keys(BENCHMARKS).join('] [')}] [--rows N] [--repeat N]`);
  process.exit(2);
}
const settings = { rows: values.rows === undefined ? undefined : Number(values.rows), repeat: Number(values.repeat) };
for (const name of positionals.length ? positionals : Object.keys(BENCHMARKS)) {
  console.log(`\n${name}`);
  await withBench(settings, (await BENCHMARKS[name]()).default);
}
