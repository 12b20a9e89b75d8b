import { rawSql } from '@/db/connection';
import type { Alert } from '@/db/schema/alerts';
import { listRelays } from '@/lib/relays/relays';
import { awaitsReviewSql } from '@/lib/review/awaiting';
import { heldRunsSql } from '@/lib/schedules/readiness';

export type Cause = Omit<Alert, 'id' | 'createdAt' | 'resolvedAt'>;

const CAUSES_SQL = `
  with feed as (
    select id, name from rowgate.data_source
    where id in (select id from rowgate.schedule union all select data_source_id from rowgate.feed_owner)
  ), failure as (
    -- A schedule's failure stands until it does better, or until someone imports a file by hand.
    select feed.id as feed_id, latest.id, latest.problem, latest.message, taken.run_id, taken.import_set_id
    from feed cross join lateral (
      select * from rowgate.firing where schedule_id = feed.id and status in ('failed', 'succeeded', 'held', 'discarded')
      order by id desc limit 1
    ) latest left join lateral (
      select * from rowgate.firing_load where firing_id = latest.id order by load_id desc limit 1
    ) taken on true
    where latest.status = 'failed' and not exists (
      select from rowgate.run where data_source_id = feed.id and status = 'committed' and retry_id is null
        and origin <> 'schedule' and finished_at > latest.finished_at)
  ), unscheduled as (
    select id from feed where id not in (select id from rowgate.schedule)
  ), cause (feed_id, kind, cause_id, message, link) as (
    select feed_id, problem, feed_id, message, case
      when problem = 'run_failed' and run_id is not null then '/runs/' || run_id
      when problem in ('load_failed', 'run_failed') and import_set_id is not null then '/import-sets/' || import_set_id
      else format('/schedules/%s?row=%s', feed_id, id) end
    from failure
    union all
    select schedule_id, 'file_late', schedule_id, message || ' Rowgate keeps looking for it.',
      format('/schedules/%s?row=%s', schedule_id, id)
    from rowgate.firing where finished_at is null and look_again_at is not null
      and schedule_id not in (select feed_id from failure where problem = 'file_missing')
    union all
    select feed.id, 'run_held', run.id, run.message, '/runs/' || run.id
    from feed cross join lateral (${heldRunsSql('feed.id')}) held join rowgate.run on run.id = held.id
    union all
    select schedule_id, 'feed_waiting', schedule_id,
      format('Its next import is due, but waits until run %s is approved or discarded.', held.id), '/runs/' || held.id
    from rowgate.firing cross join lateral (${heldRunsSql('firing.schedule_id')} order by 1 limit 1) held
    where finished_at is null and status in ('queued', 'late')
    union all
    select feed.id, 'rows_to_review', feed.id, 'Some rows were skipped, failed or flagged, and wait for a person.', '/review'
    from feed where exists (
      select from rowgate.import_set where data_source_id = feed.id and ${awaitsReviewSql('import_set.id')})
    union all
    select feed.id, 'archive_failed', feed.id, archive_error, '/sources/' || feed.id
    from feed cross join lateral (
      select archive_error from rowgate.source_load where data_source_id = feed.id and archive = 'failed'
      order by id desc limit 1) stuck
    union all
    select unscheduled.id, 'load_failed', unscheduled.id, message, '/import-sets/' || latest.id
    from unscheduled cross join lateral (
      select * from rowgate.import_set where data_source_id = unscheduled.id and not is_test and state <> 'loading'
      order by id desc limit 1) latest
    where state = 'failed'
    union all
    select unscheduled.id, 'run_failed', unscheduled.id, message, '/runs/' || latest.id
    from unscheduled cross join lateral (
      select * from rowgate.run
      where data_source_id = unscheduled.id and not dry_run and retry_id is null and finished_at is not null
      order by id desc limit 1) latest
    where status = 'failed'
  )
  select kind, cause_id as "causeId", array[feed.id] as "dataSourceIds", feed.name as subject,
    coalesce(message, '') as message, link
  from cause join feed on feed.id = feed_id`;

/** All that is wrong now with the feeds that have a schedule or owners, and with the relays that are in use. */
export async function findCauses(): Promise<Cause[]> {
  const [ofFeeds, relays] = await Promise.all([rawSql().unsafe<Cause[]>(CAUSES_SQL), listRelays()]);
  const ofRelays = relays
    .filter(({ isUp, sources }) => !isUp && sources.length)
    .map(
      ({ id, name, sources }): Cause => ({
        kind: 'relay_down',
        causeId: id,
        dataSourceIds: sources.map((source) => source.id),
        subject: name,
        message: `Until this relay is started again, nothing loads for ${sources.map((source) => source.name).join(', ')}.`,
        link: '/relays',
      }),
    );
  return [...ofFeeds, ...ofRelays];
}
