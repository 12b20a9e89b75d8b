import { COMMAND_LINE } from '@/lib/auth/actor';
import { recentLoadedSets } from '@/lib/maps/editor-data';
import { previewForEditor } from '@/lib/maps/editor-preview';
import { parseMap } from '@/lib/maps/parse-map';
import { suggestFields } from '@/lib/maps/suggest/suggest-fields';
import { createKeyIndex } from '@/lib/targets/create-key-index';
import { type Bench, median } from './support/bench';
import { REFERENCE_TABLES_SQL, workerMap, workerTableSql, writeWorkerFeed } from './support/worker-feed';

const TRIES = 9;

async function report(label: string, work: () => Promise<unknown>): Promise<void> {
  const times: number[] = [];
  for (let count = 0; count < TRIES; count++) {
    const began = performance.now();
    await work();
    times.push(performance.now() - began);
  }
  console.log(`${label}: ${Math.round(median(times))} ms, the median of ${TRIES}`);
}

/** The server's share of the map editor's waits, with a feed and a target of the same size. */
export default async function preview(bench: Bench): Promise<void> {
  const rows = bench.settings.rows ?? 1_000_000;
  await bench.psql(REFERENCE_TABLES_SQL + workerTableSql('worker', true));
  await bench.import(writeWorkerFeed(bench.path('workers.csv'), rows), workerMap('worker'));
  await bench.psql('update worker set pay = 1 where id <= 10; analyze');
  const [{ id: importSetId }] = await recentLoadedSets();
  const tryMap = () => previewForEditor(parseMap(workerMap('worker')), { importSetId, firstRow: 1 });
  await report(`Propose a map, ${rows} records`, () => suggestFields(importSetId, 'worker'));
  await report('Preview, key not indexed', tryMap);
  await createKeyIndex('worker', ['worker_id'], COMMAND_LINE);
  await report('Preview, key indexed', tryMap);
}
