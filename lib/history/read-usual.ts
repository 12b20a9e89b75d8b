import { and, desc, eq, lt, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type RunStep, runSteps, runs } from '@/db/schema/runs';
import { takesLoadSql } from './takes-load';
import { figuresOf, USUAL_RUNS, type Usual, usualOf } from './usual-figures';

/** What a step's map did in its last committed runs of whole files before this one. */
export async function readUsual({ runId, mapId, target }: RunStep): Promise<Usual | null> {
  if (mapId === null) return null;
  const isSameFeed = and(eq(runSteps.mapId, mapId), eq(runSteps.target, target));
  const earlier = await db()
    .select({ counts: runSteps.counts })
    .from(runSteps)
    .innerJoin(runs, eq(runs.id, runSteps.runId))
    .where(and(isSameFeed, lt(runSteps.runId, runId), eq(runs.status, 'committed'), sql.raw(takesLoadSql('run'))))
    .orderBy(desc(runSteps.runId))
    .limit(USUAL_RUNS);
  return usualOf(earlier.map(({ counts }) => figuresOf(counts)));
}
