import type { MapInput } from '@/lib/maps/schema';
import { type Bench, median } from './support/bench';
import { workerMap, workerTableSql, writeWorkerFeed } from './support/worker-feed';

interface Case {
  label: string;
  /** Rows a second. */
  target?: number;
  /** The script that gives `phone`. */
  phone?: string;
  onBefore?: string;
  /** True of every record that the run should have made. */
  check: string;
}

const lookUp = (query: string) => `var badge = new GlideRecord('badge'); ${query}; badge.query();
  answer = badge.next() ? badge.extension : '';`;
const HAS_EXTENSION = `phone = 'x' || substr(worker_id, 2)`;

// Every lookup is for another key, so that none is answered from an earlier one.
const CASES: Case[] = [
  { label: 'no scripts', check: `phone like '+1-%'` },
  {
    label: 'a field script and an onBefore script',
    target: 40_000,
    phone: `answer = (function transformEntry(source) { return source.u_phone.replace('+1-', ''); })(source);`,
    onBefore: `(function runTransformScript(source, map, log, target) {
      if (action == 'insert' && (source.u_email.nil() || source.u_contract == 'none')) ignore = true;
    })(source, map, log, target);`,
    check: `phone like '555-%'`,
  },
  {
    label: 'a GlideRecord lookup by equality',
    target: 20_000,
    phone: lookUp(`badge.addQuery('holder', source.u_email)`),
    check: HAS_EXTENSION,
  },
  {
    label: 'a GlideRecord lookup by range',
    target: 5000,
    phone: lookUp(`badge.addQuery('id', '>=', source.u_worker_id.substring(1)); badge.setLimit(1)`),
    check: HAS_EXTENSION,
  },
];

function mapOf(table: string, { phone, onBefore }: Case): MapInput {
  const map = workerMap(table);
  return {
    ...map,
    fields: map.fields.map((field) => (phone && field.target === 'phone' ? { target: 'phone', script: phone } : field)),
    scripts: onBefore ? [{ when: 'onBefore', script: onBefore }] : [],
  };
}

/** First loads with scripts on every row, from file to commit. */
export default async function scriptsBenchmark(bench: Bench): Promise<void> {
  const { rows = 200_000, repeat } = bench.settings;
  const file = writeWorkerFeed(bench.path('workers.csv'), rows);
  await bench.psql(`
    create table badge (id int primary key, holder text, extension text);
    insert into badge select 1000000 + n, 'Worker' || n || '@example.test', 'x' || 1000000 + n
    from generate_series(0, ${rows - 1}) n;
    analyze badge;`);
  for (const [number, each] of CASES.entries()) {
    const runs = [];
    for (let round = 0; round < repeat; round++) {
      const table = `scripted_${number}_${round}`;
      // The reference is what lets scripts reach the badges.
      await bench.psql(`${workerTableSql(table, false)} alter table ${table} add badge int references badge;`);
      runs.push(await bench.import(file, mapOf(table, each)));
      const [right] = await bench.psql(`select count(*) from ${table} where ${each.check}`);
      if (Number(right) !== rows) throw new Error(`With ${each.label}, only ${right} of ${rows} records are right.`);
    }
    const rate = Math.round(rows / median(runs.map((run) => run.seconds)));
    const megabytes = Math.round(median(runs.map((run) => run.megabytes)));
    console.log(
      `  ${rows} rows, ${each.label}: ${rate} rows/s${each.target ? ` (target ${each.target})` : ''}, ${megabytes} MB`,
    );
  }
}
