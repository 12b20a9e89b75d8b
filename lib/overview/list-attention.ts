import { rawSql } from '@/db/connection';
import { AWAITS_ANSWER_SQL } from '@/lib/history/held-runs';

export interface AttentionItem {
  kind: 'held_run' | 'failed_run' | 'failed_load' | 'duplicates' | 'not_run';
  /** The run's id, or the import set's. */
  id: number;
  source: string;
  message: string | null;
  at: Date;
}

const SHOWN = 50;
/** Duplicates may be left on purpose, and cannot be dismissed. */
const DUPLICATE_DAYS = 7;

/**
 * What waits for a person, most urgent first. A held run waits until it is answered. A failed run lasts until its data
 * source next takes as much through the same maps, and a load until the source's next load.
 */
export async function listAttention(): Promise<{ items: AttentionItem[]; total: number }> {
  const sql = rawSql();
  const found = await sql<(AttentionItem & { total: number })[]>`
    with stopped_run as (
      select run.*, coalesce(data_source.name, run.file_name, '') as source, import_set.data_source_id as source_id
      from rowgate.run
      join rowgate.import_set on import_set.id = run.import_set_id
      left join rowgate.data_source on data_source.id = import_set.data_source_id
      where not run.dry_run and run.status in ('held', 'failed')
    ), last_load as (
      select latest.*, data_source.name as source
      from rowgate.data_source, lateral (
        select id, state, message, created_at from rowgate.import_set
        where data_source_id = data_source.id and not is_test order by id desc limit 1
      ) latest
    ), item (urgency, kind, id, source, message, at) as (
      select 1, 'held_run', id, source, coalesce(guards -> 0 ->> 'message', message), created_at
      from stopped_run run where ${sql.unsafe(AWAITS_ANSWER_SQL)}
      union all
      select 2, 'failed_run', id, source, message, created_at from stopped_run run
      where status = 'failed' and not exists (
        select from rowgate.run later
        where later.data_source_id = run.source_id and later.id > run.id and not later.dry_run
          and later.status <> 'cancelled' and (run.partial or not later.partial)
          and array(select map.id from rowgate.run_step join rowgate.transform_map map on map.id = map_id
                    where run_id = run.id and map.active)
            <@ array(select map_id from rowgate.run_step where run_id = later.id)
      )
      union all
      select 2, 'failed_load', id, source, message, created_at from last_load where state = 'failed'
      union all
      select 3, 'duplicates', run.id, coalesce(data_source.name, run.file_name, ''), null, run.created_at
      from rowgate.run left join rowgate.data_source on data_source.id = run.data_source_id
      where run.status = 'committed' and run.created_at > now() - make_interval(days => ${DUPLICATE_DAYS}::int)
        and exists (
          select from rowgate.finding
          left join rowgate.run repair on repair.id = finding.repair_run_id and repair.status = 'committed'
          where finding.run_id = run.id and certainty = 'likely' and repair.id is null
        )
      union all
      select 4, 'not_run', id, source, null, created_at from last_load
      where state = 'loaded' and not exists (
        select from rowgate.run where import_set_id = last_load.id and not dry_run
      )
    )
    select kind, id, source, message, at, count(*) over ()::int as total
    from item order by urgency, at desc limit ${SHOWN}::int`;
  return { items: found.map(({ total: _total, ...item }) => item), total: found[0]?.total ?? 0 };
}
