import type { ISql } from 'postgres';
import { readAbsences, saveAbsences } from '@/lib/history/absences';
import { cacheRoster, readRoster } from '@/lib/history/roster';
import { IdSet } from '@/lib/targets/records/id-set';
import type { FeedState, StepJob, StepResult } from './engine/job';

/** What a map with `missing` knows from its earlier runs. Only a whole file can show that a record is missing. */
export async function readFeedState(
  sql: ISql,
  { mapId, definition }: StepJob,
  isWholeFile: boolean,
): Promise<FeedState | undefined> {
  if (!definition.missing || mapId === null) return undefined;
  const feed = { mapId, target: definition.target };
  const roster = isWholeFile ? await readRoster(sql, feed) : null;
  return {
    absences: await readAbsences(sql, feed),
    roster: roster && { runIds: roster.runIds, records: roster.records.encode() },
  };
}

export async function saveFeedState(sql: ISql, runId: number, step: StepJob, { missing }: StepResult): Promise<void> {
  if (!missing || step.mapId === null) return;
  const feed = { mapId: step.mapId, target: step.definition.target };
  await saveAbsences(sql, feed, runId, missing.begun, missing.ended);
  if (!missing.roster) return;
  const runIds = [...(step.feed?.roster?.runIds ?? []), runId];
  await cacheRoster(sql, feed, { runIds, records: new IdSet().addEncoded(missing.roster) });
}
