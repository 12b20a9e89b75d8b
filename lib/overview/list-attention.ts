import { rawSql } from '@/db/connection';

export interface AttentionItem {
  kind: 'held_run' | 'failed_run' | 'failed_load' | 'not_run';
  /** The run's id, or the import set's. */
  id: number;
  source: string;
  message: string | null;
  at: Date;
}

const SHOWN = 50;

/**
 * What waits for a person, most urgent first. A held run waits until it is approved or discarded, or its
 * import set is run again. The others last only until their data source's next load or run.
 */
export async function listAttention(): Promise<{ items: AttentionItem[]; total: number }> {
  const found = await rawSql()<(AttentionItem & { total: number })[]>`
    with real_run as (
      select run.id, run.import_set_id, run.status, run.message, run.guards, run.created_at,
             import_set.data_source_id, coalesce(data_source.name, import_set.file_name, '') as source
      from rowgate.run
      join rowgate.import_set on import_set.id = run.import_set_id
      left join rowgate.data_source on data_source.id = import_set.data_source_id
      where not run.dry_run
    ), last_of_set as (
      select distinct on (import_set_id) * from real_run order by import_set_id, id desc
    ), last_of_source as (
      select distinct on (data_source_id) * from real_run where data_source_id is not null order by data_source_id, id desc
    ), last_load as (
      select latest.*, data_source.name as source
      from rowgate.data_source, lateral (
        select id, state, message, created_at from rowgate.import_set
        where data_source_id = data_source.id and not is_test order by id desc limit 1
      ) latest
    ), item (urgency, kind, id, source, message, at) as (
      select 1, 'held_run', id, source, coalesce(guards -> 0 ->> 'message', message), created_at
      from last_of_set where status = 'held'
      union all
      select 2, 'failed_run', id, source, message, created_at from last_of_source where status = 'failed'
      union all
      select 2, 'failed_load', id, source, message, created_at from last_load where state = 'failed'
      union all
      select 3, 'not_run', id, source, null, created_at from last_load
      where state = 'loaded' and not exists (
        select from rowgate.run where import_set_id = last_load.id and not dry_run
      )
    )
    select kind, id, source, message, at, count(*) over ()::int as total
    from item order by urgency, at desc limit ${SHOWN}::int`;
  return { items: found.map(({ total: _total, ...item }) => item), total: found[0]?.total ?? 0 };
}
