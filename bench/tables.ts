import { COMMAND_LINE } from '@/lib/auth/actor';
import { readChangesOfRecord } from '@/lib/history/read-changes';
import { getImportSet } from '@/lib/staging/import-sets';
import { countRecords } from '@/lib/targets/browse/count-records';
import { pageRecords, type RecordPageRequest } from '@/lib/targets/browse/page-records';
import { loadCatalog } from '@/lib/targets/catalog';
import { createKeyIndex } from '@/lib/targets/create-key-index';
import { proposeTable } from '@/lib/targets/design/propose-table';
import { parseQuery } from '@/lib/targets/query/parse-query';
import { type Bench, median } from './support/bench';
import { REFERENCE_TABLES_SQL, workerMap, workerTableSql, writeWorkerFeed } from './support/worker-feed';

/** What the Tables screens ask of the database, over a large table. */
export default async function tablesBenchmark(bench: Bench): Promise<void> {
  const { rows = 1_000_000, repeat } = bench.settings;
  await bench.psql(REFERENCE_TABLES_SQL + workerTableSql('worker', true));
  await bench.import(writeWorkerFeed(bench.path('feed.csv'), rows), workerMap('worker'));
  await createKeyIndex('worker', ['email'], COMMAND_LINE);
  const catalog = await loadCatalog();
  const { worker } = catalog;
  const page = (request: Partial<RecordPageRequest>) =>
    pageRecords(worker, catalog, { offset: 0, limit: 50, ...request });

  const cases: Record<string, () => Promise<unknown>> = {
    'read the catalog': () => loadCatalog(),
    'first page, with the count': () => Promise.all([page({}), countRecords(worker)]),
    'last page': () => page({ offset: Math.max(rows - 50, 0) }),
    'sort by an indexed field': () => page({ sort: 'email', desc: true }),
    'sort by an unindexed field': () => page({ sort: 'family_name' }),
    'sort by a reference': () => page({ sort: 'department' }),
    'filter through a reference': () => page(parseQuery('department.name=Department 7', worker, catalog)),
    'search, many hits': () => page({ q: 'okafor' }),
    'search, no hit': () => page({ q: 'nobody' }),
    'search with accents, no hit': () => page({ q: 'zoë' }),
    'a record’s history': () => readChangesOfRecord('worker', String(rows)),
    'propose a table from the file': async () => proposeTable(await getImportSet(1)),
  };
  for (const [name, work] of Object.entries(cases)) {
    const times: number[] = [];
    for (let turn = 0; turn < repeat; turn++) times.push(await bench.seconds(work));
    console.log(`${name.padEnd(32)}${String(Math.round(median(times) * 1000)).padStart(7)} ms`);
  }
}
