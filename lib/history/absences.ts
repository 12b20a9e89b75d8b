import type { ISql } from 'postgres';
import type { Value } from '@/lib/targets/types';
import type { Feed } from './roster';

const ABSENCES_PER_STATEMENT = 20_000;

/** What `missing.set` changed in one record. */
export interface Absence {
  recordId: string;
  before: Record<string, Value>;
  after: Record<string, Value>;
}

// An undone run neither begins an absence nor ends one.
function isOpen(sql: ISql, { mapId, target }: Feed) {
  return sql`map_id = ${mapId} and target = ${target}
    and not exists (select from rowgate.run where run.id = absence.run_id and status <> 'committed')
    and (ended_by_run_id is null
      or exists (select from rowgate.run where run.id = absence.ended_by_run_id and status = 'undone'))`;
}

/** The records that a feed has marked as missing and not named since, oldest mark first. */
export async function readAbsences(sql: ISql, feed: Feed): Promise<Absence[]> {
  const absences = await sql<Absence[]>`
    select record_id as "recordId", before, after from rowgate.absence where ${isOpen(sql, feed)} order by id`;
  return [...absences];
}

export async function saveAbsences(
  sql: ISql,
  feed: Feed,
  runId: number,
  begun: Absence[],
  ended: string[],
): Promise<void> {
  if (ended.length) {
    await sql`
      update rowgate.absence set ended_by_run_id = ${runId}
      where record_id in (select unnest(${ended}::text[])) and ${isOpen(sql, feed)}`;
  }
  for (let start = 0; start < begun.length; start += ABSENCES_PER_STATEMENT) {
    const json = JSON.stringify(begun.slice(start, start + ABSENCES_PER_STATEMENT));
    await sql`
      insert into rowgate.absence (map_id, target, run_id, record_id, before, after)
      select ${feed.mapId}::int, ${feed.target}::text, ${runId}::int, *
      from jsonb_to_recordset(${json}::text::jsonb) given("recordId" text, before jsonb, after jsonb)`;
  }
}
