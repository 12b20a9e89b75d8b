import type { ISql } from 'postgres';
import type { Run } from '@/db/schema/runs';
import { scanTroubledOutcomes } from '@/lib/history/read-outcomes';
import type { RowOutcome } from '@/lib/history/types';
import { readRows } from '@/lib/staging/read-rows';
import { foldKey } from '@/lib/targets/key-text';
import type { EngineJob, NumberedRow } from '@/lib/transform/engine/job';
import { closeByKeys, closePutRight, closeRetried, hasEarlierRows, type Load, type Past } from './close-rows';
import { digest, RowKeys } from './row-keys';

const LONGEST_VALUE = 500;
const LONGEST_MESSAGE = 2000;

/** A retry's rows name the review rows that they stand for. */
export type RetriedRow = NumberedRow & { reviewRowId: number };

type Job = Pick<EngineJob, 'set' | 'steps' | 'rows'>;

/** Brings the review queue up to date with a run. Call it in the run's transaction, once its outcomes are stored. */
export async function recordReview(sql: ISql, run: Run, { set, steps, rows }: Job): Promise<void> {
  for (const [step, { mapId, definition }] of steps.entries()) {
    if (mapId === null) continue;
    const load = { sql, runId: run.id, step, mapId, set, rows, keys: new RowKeys(definition, set) };
    if (run.retryId === null) await recordLoad(load, definition.missing !== null && !run.partial);
    else await recordRetry(load, rows as RetriedRow[]);
  }
}

async function recordLoad(load: Load, isFullFeed: boolean): Promise<void> {
  const { runId, step, set, rows, keys } = load;
  const followsOthers = await hasEarlierRows(load);
  for await (const outcomes of scanTroubledOutcomes(runId, step)) {
    const staged =
      rows ??
      (await readRows(
        set.id,
        outcomes.map(({ row }) => row),
      ));
    const cellsOf = new Map(staged.map(({ row, cells }) => [row, cells]));
    const mentions = outcomes.map(({ row, targetId }) => {
      const cells = cellsOf.get(row) ?? [];
      return { key: keys.of(cells, targetId), cells };
    });
    const pasts = new Map((followsOthers ? await closeByKeys(load, mentions) : []).map((past) => [past.key, past]));
    await addRows(
      load,
      outcomes,
      mentions.map(({ key }) => pasts.get(key) ?? { key }),
    );
  }
  if (followsOthers) await closePutRight(load, isFullFeed);
}

/** A row that fails again keeps its first key, by which the source's next file still knows it. */
async function recordRetry(load: Load, rows: RetriedRow[]): Promise<void> {
  const closed = await closeRetried(
    load,
    rows.map(({ reviewRowId }) => reviewRowId),
  );
  const pasts = new Map(closed.map((past) => [past.row, past]));
  for await (const outcomes of scanTroubledOutcomes(load.runId, load.step)) {
    await addRows(
      load,
      outcomes,
      outcomes.map(({ row }) => pasts.get(row) as Past),
    );
  }
}

async function addRows(load: Load, outcomes: RowOutcome[], pasts: Partial<Past>[]): Promise<void> {
  const { sql, runId, mapId, set } = load;
  const groupKeys = new Map<string, string>();
  const entries = outcomes.map((outcome, at) => {
    const { state, cause, source, field, value } = mainFault(outcome);
    const group = JSON.stringify([mapId, state, cause, source, field, value && foldKey(value)]);
    const groupKey = groupKeys.get(group) ?? digest(group);
    groupKeys.set(group, groupKey);
    const texts = {
      value: value && storable(value, LONGEST_VALUE),
      message: storable(outcome.message ?? '', LONGEST_MESSAGE),
    };
    return { ...pasts[at], row: outcome.row, groupKey, state, cause, source, field, ...texts };
  });
  await sql`
    insert into rowgate.review_row (import_set_id, map_id, run_id, row, key, group_key, state, cause, source, field,
      value, message, loads, first_seen_at, seen_at, retry_id, dismissed)
    select ${set.id}::int, ${mapId}::int, ${runId}::int, row, key, "groupKey", state, cause, source, field, value, message,
      coalesce(loads, 1), coalesce("firstSeenAt", statement_timestamp()), coalesce("seenAt", statement_timestamp()), "retryId",
      exists (select from rowgate.dismissal where group_key = entry."groupKey" and key = entry.key offset 0)
    from json_to_recordset(${JSON.stringify(entries)}::text::json) entry(row int, key text, "groupKey" text, state text,
      cause text, source text, field text, value text, message text, loads int, "firstSeenAt" timestamptz,
      "seenAt" timestamptz, "retryId" int)`;
}

/** A row is filed under the fault that gave it its state, or else under its first flag. */
function mainFault({ state, reason, faults, flags }: RowOutcome) {
  const fault = faults.find((each) => each.reason === reason);
  const isFlagged = state !== 'skipped' && state !== 'error';
  return {
    state: isFlagged ? 'flagged' : state,
    cause: isFlagged ? flags[0] : reason,
    source: fault?.source,
    field: fault?.field,
    // A malformed row's value is only its last cell, which would make a group of each row.
    value: reason === 'malformed_row' ? undefined : fault?.value,
  };
}

function storable(text: string, limit: number): string {
  return (text.length > limit ? `${text.slice(0, limit)}…` : text).replaceAll('\0', '␀').toWellFormed();
}
