import type { ISql } from 'postgres';
import { decodeValue } from '@/lib/copy-text';
import { IdSet } from '@/lib/targets/records/id-set';

/** A map as it loads one table. A map that is pointed at another table starts afresh. */
export interface Feed {
  mapId: number;
  target: string;
}

/** The records that these runs of a map inserted or matched. */
export interface Roster {
  runIds: number[];
  records: IdSet;
}

/** From every committed run that is not undone: stored rosters where they still hold, outcomes for the rest. */
export async function readRoster(sql: ISql, feed: Feed): Promise<Roster> {
  const roster = await readStored(sql, feed, false);
  const runs = await sql<{ id: number }[]>`
    select distinct run.id from rowgate.run join rowgate.run_step step on step.run_id = run.id
    where step.map_id = ${feed.mapId} and step.target = ${feed.target} and run.status = 'committed'`;
  return addRuns(
    sql,
    feed,
    roster,
    runs.map(({ id }) => id),
  );
}

/** Spares the next run from reading these runs' outcomes. */
export async function cacheRoster(sql: ISql, feed: Feed, roster: Roster): Promise<void> {
  await replace(sql, feed, roster, false);
}

/** Call before deleting committed runs' outcomes, once they can no longer be undone. */
export async function keepInRoster(sql: ISql, feed: Feed, runIds: number[]): Promise<void> {
  const roster = await addRuns(sql, feed, await readStored(sql, feed, true), runIds);
  await replace(sql, feed, roster, true);
}

async function readStored(sql: ISql, { mapId, target }: Feed, onlyPermanent: boolean): Promise<Roster> {
  const stored = await sql<{ run_ids: number[]; record_ids: string }[]>`
    select run_ids, record_ids from rowgate.roster
    where map_id = ${mapId} and target = ${target} and (permanent or (not ${onlyPermanent}::bool
      and not exists (select from rowgate.run where id = any(run_ids) and status <> 'committed')))`;
  const records = new IdSet();
  for (const { record_ids } of stored) records.addEncoded(record_ids);
  return { runIds: [...new Set(stored.flatMap(({ run_ids }) => run_ids))], records };
}

async function addRuns(
  sql: ISql,
  { mapId, target }: Feed,
  { runIds, records }: Roster,
  more: number[],
): Promise<Roster> {
  const covered = new Set(runIds);
  const unread = more.filter((id) => !covered.has(id));
  await sql<{ target_ids: string }[]>`
    select target_ids from rowgate.outcome_block join rowgate.run_step using (run_id, step)
    where run_id = any(${unread}::int[]) and map_id = ${mapId} and target = ${target}`.forEach(({ target_ids }) => {
    for (const line of target_ids.split('\n')) {
      const id = decodeValue(line);
      if (id !== null) records.add(id);
    }
  });
  return { runIds: [...runIds, ...unread], records };
}

async function replace(
  sql: ISql,
  { mapId, target }: Feed,
  { runIds, records }: Roster,
  permanent: boolean,
): Promise<void> {
  await sql`delete from rowgate.roster where map_id = ${mapId} and target = ${target} and permanent = ${permanent}`;
  await sql`
    insert into rowgate.roster (map_id, target, permanent, run_ids, record_ids)
    values (${mapId}, ${target}, ${permanent}, ${runIds}::int[], ${records.encode()})`;
}
