import { compareRuns, pageComparison } from '@/lib/history/compare/compare-runs';
import { loadRunContext } from '@/lib/history/run-context';
import { adviseKey } from '@/lib/maps/advisor/advise-key';
import { parseMap } from '@/lib/maps/parse-map';
import type { Bench } from './support/bench';
import { REFERENCE_TABLES_SQL, workerMap, workerTableSql, writeWorkerFeed } from './support/worker-feed';

/** The key advisor and the comparison of two runs, on a large feed's second night. */
export default async function guardsBenchmark(bench: Bench): Promise<void> {
  const { rows = 1_000_000 } = bench.settings;
  const map = workerMap('worker');
  await bench.psql(REFERENCE_TABLES_SQL + workerTableSql('worker', true));
  for (const night of [0, 1]) await bench.import(writeWorkerFeed(bench.path('feed.csv'), rows, night), map);
  const comparison = compareRuns(await loadRunContext(1), 0, await loadRunContext(2));
  if ('problem' in comparison) throw new Error(comparison.problem);

  const cases: Record<string, () => Promise<unknown>> = {
    'advise on the key, 12 columns': () => adviseKey({ importSetId: 2, definition: parseMap(map) }),
    'compare two runs': () => pageComparison(comparison, null, { offset: 0, limit: 50 }),
    'the comparison’s next page': () => pageComparison(comparison, null, { offset: 50, limit: 50 }),
  };
  for (const [name, work] of Object.entries(cases))
    console.log(`${name.padEnd(32)}${(await bench.seconds(work)).toFixed(2).padStart(7)} s`);
  console.log(`${'peak memory'.padEnd(32)}${String(process.resourceUsage().maxRSS >> 10).padStart(7)} MB`);
}
