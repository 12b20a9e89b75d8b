import { rawSql } from '@/db/connection';
import { takesLoadSql } from './takes-load';

/**
 * The SQL condition, on the table `rowgate.run` under the name `run`, for a run that is held and unanswered:
 * not approved, not discarded, and not replaced by a later run of the same rows through the same maps.
 */
export const AWAITS_ANSWER_SQL = `(run.status = 'held' and run.import_set_id is not null
  and not exists (select from rowgate.run approval where approval.approves_run_id = run.id)
  and not exists (
    select from rowgate.run again join rowgate.import_set again_set on again_set.id = again.import_set_id
    where again.import_set_id = run.import_set_id and again.id > run.id and not again.dry_run
      and (${takesLoadSql('again')} or again_set.is_test) and again.status not in ('failed', 'cancelled')
      and array(select map_name from rowgate.run_step where run_id = run.id)
        <@ array(select map_name from rowgate.run_step where run_id = again.id)))`;

export async function awaitsAnswer(runId: number): Promise<boolean> {
  const sql = rawSql();
  return (await sql`select from rowgate.run where id = ${runId} and ${sql.unsafe(AWAITS_ANSWER_SQL)}`).length > 0;
}

export interface NewerRun {
  id: number;
}

/**
 * The last committed run that took a newer file through one of this run's maps. A map with no key overwrites nothing,
 * and a retry looks out for later loads itself, row by row.
 */
export async function findNewerRun(runId: number): Promise<NewerRun | undefined> {
  const [newer] = await rawSql()<NewerRun[]>`
    select newer.id
    from rowgate.run
    join rowgate.import_set on import_set.id = run.import_set_id
    join rowgate.run_step step on step.run_id = run.id
    join rowgate.map_version map on map.map_id = step.map_id and map.version = step.map_version
    join rowgate.run_step newer_step on newer_step.map_id = step.map_id and newer_step.target = step.target
    join rowgate.run newer on newer.id = newer_step.run_id
    where run.id = ${runId} and run.retry_id is null and map.definition -> 'fields' @> '[{"coalesce": true}]'
      and newer.status = 'committed' and ${rawSql().unsafe(takesLoadSql('newer'))}
      and (newer.file_hash = run.file_hash) is not true
      and coalesce(newer.import_set_id > import_set.id, newer.created_at > import_set.created_at)
    order by newer.id desc limit 1`;
  return newer;
}
