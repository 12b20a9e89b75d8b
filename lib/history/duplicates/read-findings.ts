import { and, count, eq, ilike, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { containsPattern } from '@/db/contains-pattern';
import { findings } from '@/db/schema/duplicates';
import { runs } from '@/db/schema/runs';
import type { Certainty, Finding } from './types';

export type StoredFinding = Finding & { repairRunId: number | null };
export type FindingState = Certainty | 'repaired';

export interface FindingFilter {
  runId: number;
  step: number;
  state?: FindingState;
  row?: number;
  /** Part of a name or of a compared value. */
  search?: string;
}

/** The repair that stands, if one does: a finding is open again once its repair is undone. */
const standingRepair = and(eq(runs.id, findings.repairRunId), eq(runs.status, 'committed'));
const stateOf = sql<FindingState>`case when ${runs.id} is null then ${findings.certainty} else 'repaired' end`;

function conditionOf({ runId, step, state, row, search }: FindingFilter): SQL | undefined {
  const values = sql`jsonb_path_query_array(${findings.resemblance}::jsonb, 'strict $.** ? (@.type() == "string")')::text`;
  return and(
    eq(findings.runId, runId),
    eq(findings.step, step),
    state && eq(stateOf, state),
    row === undefined ? undefined : eq(findings.row, row),
    search ? ilike(values, containsPattern(JSON.stringify(search).slice(1, -1))) : undefined,
  );
}

/** In row order. */
export function readFindings(filter: FindingFilter, { offset = 0, limit = 50 } = {}): Promise<StoredFinding[]> {
  const { row, certainty, recordId, originalId, resemblance } = findings;
  return db()
    .select({ row, certainty, recordId, originalId, resemblance, repairRunId: runs.id })
    .from(findings)
    .leftJoin(runs, standingRepair)
    .where(conditionOf(filter))
    .orderBy(row)
    .offset(offset)
    .limit(limit);
}

export async function countFindings(runId: number, step: number): Promise<Record<FindingState, number>> {
  const counts = await db()
    .select({ state: stateOf, total: count() })
    .from(findings)
    .leftJoin(runs, standingRepair)
    .where(conditionOf({ runId, step }))
    .groupBy(sql`1`);
  return {
    likely: 0,
    possible: 0,
    repaired: 0,
    ...Object.fromEntries(counts.map(({ state, total }) => [state, total])),
  };
}
