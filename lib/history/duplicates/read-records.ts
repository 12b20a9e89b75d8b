import type { ReservedSql } from 'postgres';
import { rawSql } from '@/db/connection';
import { decodeValue } from '@/lib/copy-text';
import { findColumn } from '@/lib/targets/find-table';
import { asCopyText } from '@/lib/targets/records/column-sql';
import { IdSet } from '@/lib/targets/records/id-set';
import type { TargetTable } from '@/lib/targets/types';
import { EngineTransaction } from '@/lib/transform/thread/transaction';
import { decodeChanges } from '../change-codec';
import { scanChangeBlocks } from '../scan-change-blocks';
import type { ComparedRecord } from './types';

/** Past this many, records that later runs changed are compared as they are now. */
const MOST_REWOUND = 500_000;

/** One map's part of a run, and its table. */
export interface Subject {
  runId: number;
  step: number;
  table: TargetTable;
}

/** What it takes to see the table as it was when the run began. */
export interface Past {
  /** Records that this run or a later one inserted, and duplicates that have been repaired. */
  absent: IdSet;
  /** By record and field, what was overwritten since. */
  overwritten: Map<string, Record<string, string | null>>;
}

const shown = (text: string | undefined) => (text === undefined ? '' : (decodeValue(text) ?? ''));

function addIds(ids: IdSet, lines: string): void {
  for (const line of lines.split('\n')) {
    const id = decodeValue(line);
    if (id !== null) ids.add(id);
  }
}

/** The records that the map's rows inserted, in order, whether or not the run was rolled back. */
export async function* scanInserts(
  { runId, step, table }: Subject,
  fields: string[],
): AsyncGenerator<ComparedRecord[]> {
  const where = rawSql()`run_id = ${runId} and step = ${step} and target = ${table.name} and kind = 'insert' and cause = 'row'`;
  for await (const block of scanChangeBlocks(where)) {
    const places = fields.map((field) => block.columns.indexOf(field));
    const [ids, rows] = [block.recordIds.split('\n'), block.rows.split('\n')];
    yield (block.after ?? '').split('\n').map((line, at) => {
      const cells = line.split('\t');
      return { id: shown(ids[at]), row: Number(rows[at]), values: places.map((place) => shown(cells[place])) };
    });
  }
}

/** The records that the table had before the run, with the values that they had then. */
export async function* scanOriginals(
  sql: ReservedSql,
  table: TargetTable,
  fields: string[],
  { absent, overwritten }: Past,
  limit: number | 'all' = 'all',
): AsyncGenerator<ComparedRecord[]> {
  const list = [table.primaryKey, ...fields].map((name) => asCopyText(findColumn(table, name)));
  const statement = `copy (select ${list} from ${table.sqlName} limit ${limit}) to stdout`;
  for await (const piece of new EngineTransaction(sql).copyOut(statement)) {
    const records: ComparedRecord[] = [];
    for (const line of piece.toString().split('\n').slice(0, -1)) {
      const values = line.includes('\\') ? line.split('\t').map(shown) : line.split('\t');
      const id = values.shift() as string;
      if (absent.has(id)) continue;
      const old = overwritten.size ? overwritten.get(id) : undefined;
      for (const field in old) if (fields.includes(field)) values[fields.indexOf(field)] = old[field] ?? '';
      records.push({ id, row: 0, values });
    }
    yield records;
  }
}

export async function readPast({ runId, step, table }: Subject, fields: string[]): Promise<Past> {
  const sql = rawSql();
  const past: Past = { absent: new IdSet(), overwritten: new Map() };
  // An earlier map of the same run had already written when this one began.
  const since = () => sql`target = ${table.name} and (run_id <> ${runId} or step >= ${step}) and run_id in (
    select id from rowgate.run where status = 'committed'
      and finished_at >= (select finished_at from rowgate.run where id = ${runId}))`;
  await sql`select record_ids from rowgate.change_block where kind = 'insert' and ${since()}`.forEach((block) => {
    addIds(past.absent, block.record_ids);
  });
  await sql`
    select record_id from rowgate.finding join rowgate.run_step using (run_id, step)
    where target = ${table.name} and repair_run_id in (select id from rowgate.run where status = 'committed'
      and finished_at < (select finished_at from rowgate.run where id = ${runId}))`.forEach((finding) => {
    past.absent.add(finding.record_id);
  });
  for await (const block of scanChangeBlocks(sql`kind = 'update' and columns && ${fields}::text[] and ${since()}`)) {
    if (past.overwritten.size >= MOST_REWOUND) break;
    for (const { recordId, before } of decodeChanges(block, (_, id) => !past.absent.has(id))) {
      const compared = Object.entries(before ?? {}).filter(([field]) => fields.includes(field));
      if (compared.length)
        past.overwritten.set(recordId, { ...Object.fromEntries(compared), ...past.overwritten.get(recordId) });
    }
  }
  return past;
}

/** The records that the map's rows matched or made. */
export async function readNamed({ runId, step }: Subject): Promise<IdSet> {
  const named = new IdSet();
  await rawSql()`select target_ids from rowgate.outcome_block where run_id = ${runId} and step = ${step}`.forEach(
    (block) => {
      addIds(named, block.target_ids);
    },
  );
  return named;
}
