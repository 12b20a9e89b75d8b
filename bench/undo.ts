import type { Bench } from './support/bench';
import {
  REFERENCE_TABLES_SQL,
  WORKER_COLUMNS,
  workerFields,
  workerMap,
  workerTableSql,
  writeLines,
} from './support/worker-feed';

const HEADER = Object.keys(WORKER_COLUMNS).join();
/** After this many nights, every worker has changed. */
const ALL_CHANGED = 20;

/** Undoes a run that changed a tenth of a table, and then the table's first load. */
export default async function undoBenchmark(bench: Bench): Promise<void> {
  const { rows = 1_000_000 } = bench.settings;
  const changes = Math.round(rows / 10);
  const first = writeLines(bench.path('first.csv'), HEADER, rows, (number) => workerFields(number).join());
  const second = writeLines(bench.path('second.csv'), HEADER, changes, (number) =>
    (number % 2 ? workerFields(rows + number) : workerFields(number * 10, ALL_CHANGED)).join(),
  );
  // PostgreSQL looks through `manager`, which has no index, for every record that is removed.
  await bench.psql(
    `${REFERENCE_TABLES_SQL} ${workerTableSql('worker', true)}; alter table worker add manager int references worker`,
  );
  const digest = async () =>
    String(await bench.psql('select count(*), sum(hashtextextended(worker::text, 0)) from worker'));

  const runs = [];
  for (const [name, file] of [
    ['a first load', first],
    ['half updates, half inserts', second],
  ]) {
    const before = await digest();
    runs.unshift({ name, before, load: await bench.import(file, workerMap('worker'), '--approve') });
  }
  for (const { name, before, load } of runs) {
    const { seconds, megabytes, answer } = await bench.rowgate('undo', String(load.answer.run));
    if ((await digest()) !== before) throw new Error(`The table is not as it was: ${answer.message}`);
    const { reverted } = answer.counts as { reverted: number };
    console.log(
      `  ${reverted} changes to ${rows} records, ${name}: ${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`,
      `(the run took ${load.seconds.toFixed(2)} s)`,
    );
  }
}
