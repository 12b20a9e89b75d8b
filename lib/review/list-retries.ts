import { and, desc, eq, gt, inArray, isNotNull, notExists, or, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { db } from '@/db/connection';
import { retryRows } from '@/db/schema/review';
import { type Run, runs } from '@/db/schema/runs';
import type { ImportSet } from '@/db/schema/staging';
import { readOutcomesOfRows } from '@/lib/history/read-outcomes';
import { UNFINISHED_STATUSES } from '@/lib/history/run-status';
import type { RowOutcome } from '@/lib/history/types';
import { cellText, type StagedRow } from '@/lib/staging/types';

const RECENT_RETRIES = 3;

export interface RowRetry extends Pick<Run, 'id' | 'status' | 'startedBy' | 'createdAt'> {
  /** Absent if the retry left the row out, or has not reached it. */
  outcome?: Pick<RowOutcome, 'state' | 'reason' | 'flags'>;
  fixes: { field: string; before: string; after: string }[];
}

/** Every retry of one staged row, newest first, with each corrected cell beside its original. */
export async function listRowRetries(
  set: Pick<ImportSet, 'id' | 'columns'>,
  { row, cells }: StagedRow,
): Promise<RowRetry[]> {
  const { id, status, startedBy, createdAt } = runs;
  const found = await db()
    .select({ id, status, startedBy, createdAt, edits: retryRows.edits })
    .from(runs)
    .innerJoin(retryRows, and(eq(retryRows.runId, runs.retryId), eq(retryRows.row, row)))
    .where(eq(runs.importSetId, set.id))
    .orderBy(desc(id));
  return Promise.all(
    found.map(async ({ edits, ...run }) => ({
      ...run,
      outcome: (await readOutcomesOfRows(run.id, [row]))[0],
      fixes: set.columns.flatMap(({ name, label }, index) =>
        name in edits ? { field: label, before: cellText(cells[index]), after: edits[name] } : [],
      ),
    })),
  );
}

/** The latest retries that are under way or ended in the last minutes, so that whoever started one sees how it went. */
export function listRecentRetries(): Promise<Run[]> {
  const approvals = alias(runs, 'approval');
  return db()
    .select()
    .from(runs)
    .where(
      and(
        isNotNull(runs.retryId),
        or(inArray(runs.status, UNFINISHED_STATUSES), gt(runs.finishedAt, sql`now() - interval '10 minutes'`)),
        notExists(db().select({ id: approvals.id }).from(approvals).where(eq(approvals.approvesRunId, runs.id))),
      ),
    )
    .orderBy(desc(runs.id))
    .limit(RECENT_RETRIES);
}
