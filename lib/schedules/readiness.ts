import { AWAITS_ANSWER_SQL } from '@/lib/history/held-runs';

/** Selects the feed's held runs that await an answer, given an expression for its id. */
export function heldRunsSql(feedIdSql: string): string {
  return `select run.id from rowgate.run
    where run.data_source_id = ${feedIdSql} and run.retry_id is null and ${AWAITS_ANSWER_SQL}`;
}

/** A run that is under way may yet be held, so it is waited for too. */
const FEED_IS_BUSY = `exists (select from rowgate.run
  where run.data_source_id = firing.schedule_id and run.status in ('queued', 'running') and not run.dry_run)`;

/** Children go depth first, in order. One that waits for a person does not hold up the next. */
const RELATIVE_GOES_FIRST = `exists (select from rowgate.firing other
  where other.finished_at is null and other.status <> 'held' and other.lineage[1] = firing.lineage[1]
    and other.lineage || other.id < firing.lineage || firing.id
    and not (other.status = 'queued' and exists (${heldRunsSql('other.schedule_id')})))`;

const OWN_RUNS = `select from rowgate.firing_load join rowgate.run using (import_set_id)
  where firing_load.firing_id = firing.id and not run.dry_run and run.retry_id is null`;

/** The SQL condition, on `rowgate.firing`, that a worker has something to do for it now. */
export const IS_READY_SQL = `firing.finished_at is null and case firing.status
  when 'queued' then
    not exists (select from rowgate.firing other
      where other.schedule_id = firing.schedule_id and other.status in ('running', 'late', 'held'))
    and not exists (${heldRunsSql('firing.schedule_id')}) and not ${FEED_IS_BUSY} and not ${RELATIVE_GOES_FIRST}
  when 'late' then
    firing.look_again_at <= now() and not exists (${heldRunsSql('firing.schedule_id')}) and not ${FEED_IS_BUSY}
  when 'held' then not exists (${OWN_RUNS} and ${AWAITS_ANSWER_SQL})
  else not exists (${OWN_RUNS} and run.status in ('queued', 'running'))
end`;
