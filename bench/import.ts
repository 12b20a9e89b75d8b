import { type Bench, median } from './support/bench';
import {
  REFERENCE_TABLES_SQL,
  REFERENCES,
  WORKER_COLUMNS,
  workerMap,
  workerTableSql,
  writeWorkerFeed,
} from './support/worker-feed';

const NAMES = Object.keys(WORKER_COLUMNS);
const LOADS = ['first load', 'nightly'];

/** The floor: hand-written COPY and MERGE, with no staging and no history. */
function floorSql(file: string, references: boolean): string {
  const looked = references ? REFERENCES : [];
  const selected = NAMES.map((name) => (looked.includes(name) ? `${name}.id as ${name}` : `feed.${name}`));
  const joins = looked.map((name) => `left join ${name} on ${name}.name = feed.${name}`);
  const [old, given] = ['old', 'given'].map((alias) => NAMES.map((name) => `${alias}.${name}`));
  return `begin;
    create temporary table feed (${Object.entries(WORKER_COLUMNS).map((column) => column.join(' '))});
    \\copy feed from '${file}' csv header
    analyze feed;
    merge into floor old using (select ${selected} from feed ${joins.join(' ')}) given on old.worker_id = given.worker_id
      when matched and (${old}) is distinct from (${given}) then update set (${NAMES}) = (${given})
      when not matched then insert (${NAMES}) values (${given});
    commit;`;
}

/** A first load and a nightly one, flat and with references, each beside the floor. */
export default async function importBenchmark(bench: Bench): Promise<void> {
  const { rows = 1_000_000, repeat } = bench.settings;
  const files = LOADS.map((_, night) => writeWorkerFeed(bench.path(`night-${night}.csv`), rows, night));
  await bench.psql(REFERENCE_TABLES_SQL);
  for (const references of [false, true]) {
    const results = LOADS.map(() => [] as { floor: number; seconds: number; megabytes: number }[]);
    for (let round = 0; round < repeat; round++) {
      const table = `worker_${Number(references)}_${round}`;
      await bench.psql(workerTableSql(table, references) + workerTableSql('floor', references));
      for (const [night, file] of files.entries()) {
        const floor = await bench.seconds(() => bench.psql(floorSql(file, references)));
        results[night].push({ floor, ...(await bench.import(file, workerMap(table))) });
        const digests = [table, 'floor'].map(
          (name) => `select count(*), sum(hashtextextended((${NAMES})::text, 0)) from ${name};`,
        );
        if (new Set(await bench.psql(digests.join(''))).size > 1)
          throw new Error('The table differs from the floor’s.');
      }
      await bench.psql(`drop table ${table}, floor`);
    }
    for (const [night, runs] of results.entries()) {
      const middle = (figure: (run: (typeof runs)[number]) => number) => median(runs.map(figure));
      console.log(
        `  ${rows} rows, ${references ? 'with references' : 'flat'}, ${LOADS[night]}: ${middle((run) => run.seconds).toFixed(2)} s,`,
        `${middle((run) => run.seconds / run.floor).toFixed(2)}x the floor's ${middle((run) => run.floor).toFixed(2)} s,`,
        `${Math.round(middle((run) => run.megabytes))} MB`,
      );
    }
  }
}
