import type { ISql } from 'postgres';
import { rawSql } from '@/db/connection';
import { LOCK_SPACES } from '@/db/locks';
import { type Feed, keepInRoster } from '@/lib/history/roster';
import { loadCatalog } from '@/lib/targets/catalog';
import type { Catalog } from '@/lib/targets/types';

/** A statement that deletes the outcomes, changes and log of these runs. Their rows and counts stay. */
export function deleteHistorySql(runIds: number[]): string {
  const ids = `any('{${runIds}}'::int[])`;
  return `
    with outcomes as (delete from rowgate.outcome_block where run_id = ${ids}),
      changes as (delete from rowgate.change_block where run_id = ${ids}),
      log as (delete from rowgate.log_line where run_id = ${ids}),
      diagnoses as (delete from rowgate.diagnosis where run_id = ${ids}),
      lines as (delete from rowgate.run_line where run_id = ${ids}),
      fixes as (delete from rowgate.retry_row where run_id = ${ids}),
      conflicts as (delete from rowgate.undo_conflict using rowgate.undo where undo.id = undo_id and run_id = ${ids}),
      stamps as (delete from rowgate.undo_stamp using rowgate.undo where undo.id = undo_id and run_id = ${ids}),
      samples as (
        update rowgate.undo set tables = (
          select coalesce(jsonb_agg(part || '{"samples": []}'), '[]') from jsonb_array_elements(tables) part)
        where run_id = ${ids})
    update rowgate.run set history_deleted_at = now() where id = ${ids}`;
}

/** Deletes the history of runs that ended so long ago and whose import sets are gone. Answers how many. */
export async function deleteOldHistory(days: number): Promise<number> {
  const catalog = await loadCatalog();
  const old = await rawSql()`
    select id from rowgate.run
    where import_set_id is null and history_deleted_at is null and finished_at < now() - make_interval(days => ${days}::int)
    order by id`;
  let deleted = 0;
  for (const { id } of old) if (await rawSql().begin((sql) => deleteIfIdle(sql, id, catalog))) deleted++;
  return deleted;
}

async function deleteIfIdle(sql: ISql, runId: number, catalog: Catalog): Promise<boolean> {
  const [run] = await sql`
    select status from rowgate.run where id = ${runId}
      and not exists (select from rowgate.undo where run_id = ${runId} and status in ('queued', 'running'))
    for update skip locked`;
  if (!run) return false;
  const feeds = await sql<Feed[]>`
    select distinct map_id as "mapId", target from rowgate.run_step where run_id = ${runId} and map_id is not null`;
  if (run.status === 'committed') {
    // A run of the same table may be half way through reading the roster.
    for (const { target } of feeds) {
      const oid = catalog[target]?.oid | 0;
      const [{ free }] =
        await sql`select pg_try_advisory_xact_lock(${LOCK_SPACES.targetTable}::int, ${oid}::int) as free`;
      if (!free) return false;
    }
    for (const feed of feeds) await keepInRoster(sql, feed, [runId]);
  }
  await sql.unsafe(deleteHistorySql([runId]));
  return true;
}
