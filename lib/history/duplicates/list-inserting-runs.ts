import { and, desc, eq, inArray, isNull, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { diagnoses, repairs } from '@/db/schema/duplicates';
import { type Run, runSteps, runs } from '@/db/schema/runs';
import { DIAGNOSABLE_STATUSES } from './diagnose-run';
import type { StepDiagnosis } from './types';

/** One map's part of a run that inserted rows. */
export interface InsertingRun extends Pick<Run, 'id' | 'status' | 'fileName' | 'createdAt'> {
  step: number;
  mapName: string;
  target: string;
  inserts: number;
  /** Whether the guard on inserts spoke up. */
  isUnusual: boolean;
  /** Absent until someone has looked. */
  diagnosis?: StepDiagnosis;
  repaired: number;
}

/** Newest first. */
export async function listInsertingRuns({ offset, limit }: { offset: number; limit: number }): Promise<InsertingRun[]> {
  const { id, status, fileName, createdAt, guards } = runs;
  const { step, mapName, target } = runSteps;
  const inserts = sql<number>`(${runSteps.counts} ->> 'inserted')::int`;
  const repaired = sql<number>`(select coalesce(sum((result ->> 'repaired')::int), 0)::int from ${repairs}
    join rowgate.run repairing on repairing.id = ${repairs.runId} and repairing.status = 'committed'
    where ${repairs.ofRunId} = ${id} and ${repairs.step} = ${step})`;
  const found = await db()
    .select({
      id,
      status,
      fileName,
      createdAt,
      guards,
      step,
      mapName,
      target,
      inserts,
      repaired,
      steps: diagnoses.steps,
    })
    .from(runs)
    .innerJoin(runSteps, eq(runSteps.runId, id))
    .leftJoin(diagnoses, eq(diagnoses.runId, id))
    .where(and(inArray(status, DIAGNOSABLE_STATUSES), isNull(runs.historyDeletedAt), sql`${inserts} > 0`))
    .orderBy(desc(id), step)
    .offset(offset)
    .limit(limit);
  return found.map(({ guards, steps, ...run }) => ({
    ...run,
    isUnusual: guards.some((guard) => guard.name === 'inserts' && guard.step === run.step),
    diagnosis: steps?.find((each) => each.step === run.step),
  }));
}
