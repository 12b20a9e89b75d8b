import type { ISql } from 'postgres';

/** Takes an undone run's rows out of review, and brings back those that it had closed. Call it in the undo's transaction. */
export async function withdrawFromReview(sql: ISql, runId: number): Promise<void> {
  // A row that this run brought again stays closed if a later run has closed its replacement.
  await sql`
    with withdrawn as (
      delete from rowgate.review_row
      where run_id = ${runId} and import_set_id = (select import_set_id from rowgate.run where id = ${runId})
      returning map_id, key, closed_by_run_id
    ), successor as (
      select map_id, key, max(closed_by_run_id) as run_id from withdrawn group by map_id, key
    ), reopened as (
      select earlier.id, successor.run_id, dismissal.key is not null as dismissed
      from rowgate.review_row earlier
      left join successor using (map_id, key)
      left join rowgate.dismissal on (dismissal.group_key, dismissal.key) = (earlier.group_key, earlier.key)
      where earlier.closed_by_run_id = ${runId}
    )
    update rowgate.review_row set closed_by_run_id = reopened.run_id, dismissed = reopened.dismissed
    from reopened where review_row.id = reopened.id`;
}
