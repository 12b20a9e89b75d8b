import type { ISql } from 'postgres';
import { scanOutcomes } from '@/lib/history/read-outcomes';
import { decodeRow } from '@/lib/staging/block-codec';
import { scanBlocks } from '@/lib/staging/scan-blocks';
import type { Cell } from '@/lib/staging/types';
import type { EngineJob } from '@/lib/transform/engine/job';
import type { RowKeys } from './row-keys';

/** Up to this many keys of open rows are held in memory, to spare the database the rows that match none. */
const MOST_KEYS_HELD = 200_000;

/** One map's part of a run that is about to commit. */
export interface Load extends Pick<EngineJob, 'set' | 'rows'> {
  sql: ISql;
  runId: number;
  step: number;
  mapId: number;
  keys: RowKeys;
}

/** What a closed row hands on to the one that takes its place. */
export interface Past {
  key: string;
  row: number;
  loads: number;
  firstSeenAt: string;
  seenAt: string | null;
  retryId: number | null;
}

interface Mention {
  key: string;
  cells?: Cell[];
}

/** Running an old file again says nothing about the rows of newer ones. */
function isEarlier({ sql, runId, mapId, set }: Load) {
  return sql`map_id = ${mapId} and closed_by_run_id is null and run_id <> ${runId} and import_set_id <= ${set.id}`;
}

export async function hasEarlierRows(load: Load): Promise<boolean> {
  return (await load.sql`select from rowgate.review_row where ${isEarlier(load)} limit 1`).length > 0;
}

/** Closes the earlier rows with these keys. A row that lacks the cell at fault has not replaced its value. */
export function closeByKeys(load: Load, mentions: Mention[]): Promise<Past[]> {
  const { sql, runId, set } = load;
  const lacked = mentions.map(({ cells }) =>
    set.columns.flatMap(({ name }, index) => (cells && cells[index] === undefined ? name : [])).join(),
  );
  // The lateral join keeps to the index, however stale the table's statistics are.
  return sql<Past[]>`
    update rowgate.review_row set closed_by_run_id = ${runId}
    where id = any(array(
      select earlier.id from unnest(${mentions.map(({ key }) => key)}::text[], ${lacked}::text[]) mention(key, lacked),
      lateral (select id, source, value from rowgate.review_row where key = mention.key and ${isEarlier(load)} offset 0) earlier
      where source is null or value is null or source <> all(string_to_array(lacked, ','))))
    returning key, row, loads + (import_set_id <> ${set.id})::int as loads, first_seen_at::text as "firstSeenAt",
      null as "seenAt", null as "retryId"`;
}

export function closeRetried({ sql, runId }: Load, ids: number[]): Promise<Past[]> {
  return sql<Past[]>`
    update rowgate.review_row set closed_by_run_id = ${runId} where id = any(${ids}::bigint[])
    returning key, row, loads, first_seen_at::text as "firstSeenAt", seen_at::text as "seenAt", retry_id as "retryId"`;
}

/** Closes the earlier rows that this load has put right. A full feed replaces all that came before it. */
export async function closePutRight(load: Load, isFullFeed: boolean): Promise<void> {
  const { sql, runId, step, set, rows, keys } = load;
  if (rows) {
    await closeByKeys(
      load,
      rows.map(({ cells }) => ({ key: keys.of(cells), cells })),
    );
  } else {
    await sql`
      update rowgate.review_row set closed_by_run_id = ${runId}
      where ${isEarlier(load)} and (${isFullFeed}::bool or import_set_id = ${set.id})`;
    if (!(await hasEarlierRows(load))) return;
    await closeNamedBySet(load);
  }
  if (!keys.isScripted) return;
  for await (const outcomes of scanOutcomes({ runId, step })) {
    await closeByKeys(
      load,
      outcomes.flatMap(({ targetId }) => (targetId ? { key: keys.ofRecord(targetId) } : [])),
    );
  }
}

async function closeNamedBySet(load: Load): Promise<void> {
  const { sql, set, keys } = load;
  const held = Math.min(MOST_KEYS_HELD, set.rowCount);
  const open = await sql`select key from rowgate.review_row where ${isEarlier(load)} limit ${held + 1}`;
  const openKeys = open.length > held ? null : new Set(open.map(({ key }) => key));
  for await (const block of scanBlocks(set.id)) {
    const lines = block.cells.split('\n').filter((line) => openKeys?.has(keys.ofLine(line)) ?? true);
    const mentions = lines.map(decodeRow).map((cells) => ({ key: keys.of(cells), cells }));
    if (mentions.length) await closeByKeys(load, mentions);
  }
}
