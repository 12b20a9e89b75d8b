import { finished } from 'node:stream/promises';
import { and, eq } from 'drizzle-orm';
import type { ReservedSql } from 'postgres';
import { db } from '@/db/connection';
import { changeBlocks } from '@/db/schema/runs';
import type { Undo } from '@/db/schema/undo';
import { encodeValue } from '@/lib/copy-text';
import { RowgateError } from '@/lib/errors';
import { loadCatalog } from '@/lib/targets/catalog';
import { tableName } from '@/lib/targets/table-names';
import type { Catalog } from '@/lib/targets/types';
import { waitForTables } from '@/lib/transform/lock-tables';
import { type ChangeBlock, decodeChanges } from '../change-codec';
import { idColumn, type Plan, type TablePlan } from './plan';

type BlockHead = Pick<ChangeBlock, 'sequence' | 'target' | 'kind' | 'columns' | 'changeCount'>;

export type ReportProgress = (activity: string, done?: number, total?: number) => Promise<void>;

/** Takes the locks that a run would, and streams the run's changes into temporary tables. */
export async function loadPlan(
  sql: ReservedSql,
  { id: undoId, runId }: Undo,
  report: ReportProgress,
): Promise<{ plan: Plan; catalog: Catalog }> {
  const heads = await sql<BlockHead[]>`
    select sequence, target, kind, columns, change_count as "changeCount"
    from rowgate.change_block where run_id = ${runId} order by sequence`;
  const targets = [...new Set(heads.map(({ target }) => target))];
  const reachable = (catalog: Catalog) =>
    targets.flatMap((name) => (Object.hasOwn(catalog, name) ? catalog[name] : []));
  const catalog = await waitForTables(sql, reachable(await loadCatalog(sql)));
  await refuseUnregistered(
    sql,
    targets.filter((name) => !Object.hasOwn(catalog, name)),
  );

  const tables = reachable(catalog).map((table, number): TablePlan => {
    const written: TablePlan['written'] = {};
    for (const { target, kind, columns } of heads) {
      if (target === table.name) written[kind] = [...new Set([...(written[kind] ?? []), ...columns])];
    }
    return { table, written, changes: `pg_temp.undo_changes_${number}`, records: `pg_temp.undo_records_${number}` };
  });
  const plan = { sql, undoId, runId, tables, ordinalCount: 0 };
  await sql.unsafe('create or replace aggregate pg_temp.merged(jsonb) (sfunc = jsonb_concat, stype = jsonb)');
  for (const part of tables) {
    await sql.unsafe(`create table ${part.changes} (
      id ${idColumn(part).sqlType}, record_id text, ordinal int, kind text, before jsonb, after jsonb)`);
  }

  const total = heads.reduce((sum, { changeCount }) => sum + changeCount, 0);
  let done = 0;
  for (const { sequence, target, changeCount } of heads) {
    await report('Reading changes', done, total);
    const [block] = await db()
      .select()
      .from(changeBlocks)
      .where(and(eq(changeBlocks.runId, runId), eq(changeBlocks.sequence, sequence)));
    const part = tables.find(({ table }) => table.name === target);
    await (part ? copyChanges(plan, part, block) : noteDropped(plan, block));
    done += changeCount;
  }
  for (const part of tables) {
    await sql.unsafe(`
      create index on ${part.changes} (ordinal);
      analyze ${part.changes} (id, ordinal);
      create table ${part.records} as ${nettedSql(part, 'true')};
      create unique index on ${part.records} (id);
      create unique index on ${part.records} (record_id);
      analyze ${part.records} (id, record_id, action)`);
  }
  return { plan, catalog };
}

/** The net effect on each record of the changes that meet the condition. A record that ends as it began is left out. */
export function nettedSql({ changes }: TablePlan, condition: string): string {
  return `
    with repeated as materialized (select id from ${changes} where ${condition} group by id having count(*) > 1),
    netted as (
      select id, record_id, ordinal, kind <> 'insert' as existed, kind <> 'delete' as remains, before, after
      from ${changes} one where ${condition} and not exists (select from repeated where repeated.id = one.id)
      union all
      select id, min(record_id), min(ordinal),
        (array_agg(kind order by ordinal))[1] <> 'insert', (array_agg(kind order by ordinal desc))[1] <> 'delete',
        pg_temp.merged(before order by ordinal desc), pg_temp.merged(after order by ordinal)
      from ${changes} join repeated using (id) where ${condition} group by id)
    select id, record_id, ordinal, case when not existed then 'remove' when remains then 'revert' else 'restore' end as action,
      case when existed then before end as before, case when remains then after end as after
    from netted where existed <> remains or (existed and before <> after)`;
}

async function copyChanges(plan: Plan, { changes }: TablePlan, block: ChangeBlock): Promise<void> {
  const lines = decodeChanges(block).map(({ recordId, ordinal, kind, before, after }) => {
    plan.ordinalCount = Math.max(plan.ordinalCount, ordinal + 1);
    const id = encodeValue(recordId);
    const [was, is] = [before, after].map((fields) => encodeValue(fields && JSON.stringify(fields)));
    return `${id}\t${id}\t${ordinal}\t${kind}\t${was}\t${is}\n`;
  });
  const input = await plan.sql.unsafe(`copy ${changes} from stdin`).writable();
  await finished(input.end(lines.join('')));
}

async function noteDropped({ sql, undoId }: Plan, block: ChangeBlock): Promise<void> {
  const ids = decodeChanges(block).map(({ recordId }) => recordId);
  await sql`
    insert into rowgate.undo_conflict (undo_id, target, record_id, reason, message)
    select ${undoId}::int, ${block.target}::text, unnest(${ids}::text[]), 'dropped', 'Its table no longer exists.'
    on conflict do nothing`;
}

// A run is undone only once, so it is not spent on conflicts that an admin could have spared it.
async function refuseUnregistered(sql: ReservedSql, unreachable: string[]): Promise<void> {
  if (!unreachable.length) return;
  const tables = await sql`select schemaname, tablename from pg_tables`;
  const name = tables
    .map((table) => tableName(table.schemaname, table.tablename))
    .find((one) => unreachable.includes(one));
  if (name) {
    throw new RowgateError(
      'conflict',
      `The run wrote to ${name}, which is no longer registered. Register it, and undo again.`,
    );
  }
}
