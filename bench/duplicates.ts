import { monitorEventLoopDelay } from 'node:perf_hooks';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { diagnoseRun } from '@/lib/history/duplicates/diagnose-run';
import { countFindings, readFindings } from '@/lib/history/duplicates/read-findings';
import { applyRepair } from '@/lib/history/repair/apply-repair';
import { previewRepair } from '@/lib/history/repair/preview-repair';
import { repairRequestSchema } from '@/lib/history/repair/types';
import { loadRunContext } from '@/lib/history/run-context';
import { readSightings } from '@/lib/history/timeline/read-sightings';
import { searchEverything } from '@/lib/search/search-everything';
import type { Bench } from './support/bench';
import {
  WORKER_COLUMNS,
  workerFields,
  workerMap,
  workerTableSql,
  writeLines,
  writeWorkerFeed,
} from './support/worker-feed';

/** A tenth of a table's workers come again with ids in another form. One in a hundred of those rows is a new worker. */
export default async function duplicatesBenchmark(bench: Bench): Promise<void> {
  const { rows = 1_000_000 } = bench.settings;
  const inserts = Math.ceil(rows / 10);
  await bench.psql(workerTableSql('worker', false));
  await bench.import(writeWorkerFeed(bench.path('first.csv'), rows), workerMap('worker'));
  const lineOf = (number: number) => `EU-${workerFields(number % 100 ? number * 10 : rows + number).join()}`;
  const file = writeLines(bench.path('renumbered.csv'), Object.keys(WORKER_COLUMNS).join(), inserts, lineOf);
  const { answer } = await bench.import(file, workerMap('worker'), '--approve');
  const context = await loadRunContext(answer.run as number);
  const runId = context.run.id;

  async function report(name: string, work: () => Promise<unknown>): Promise<void> {
    const stalls = monitorEventLoopDelay();
    const seconds = await bench.seconds(() => {
      stalls.enable();
      return work().finally(() => stalls.disable());
    });
    const [took, stall] = [seconds * 1000, stalls.max / 1e6].map((ms) => String(Math.round(ms)).padStart(7));
    console.log(`${name.padEnd(44)}${took} ms, longest stall${stall} ms`);
  }
  await report(`diagnose ${inserts} inserts, ${rows} records`, () => diagnoseRun(context.run));
  const { likely, possible } = await countFindings(runId, 0);
  const planted = inserts - Math.ceil(inserts / 100);
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(`  ${likely} likely and ${possible} possible, of ${planted} planted; peak memory ${megabytes} MB`);

  const request = repairRequestSchema.parse({ runId, step: 0 });
  const lastPage = { offset: Math.max(likely - 50, 0) };
  await report('last page, with the counts', () =>
    Promise.all([readFindings({ runId, step: 0 }, lastPage), countFindings(runId, 0)]),
  );
  await report('search the findings, no hit', () => readFindings({ runId, step: 0, search: 'nobody' }));
  await report('preview a repair', () => previewRepair(context, request));
  await report('repair', () => applyRepair(request, likely, COMMAND_LINE));
  await report('when a record was last seen', () => readSightings('worker', String(rows)));
  await report('search everything, no hit', async () => {
    for await (const event of searchEverything('nobody', 120_000)) if (event.type === 'ended') return;
  });
}
