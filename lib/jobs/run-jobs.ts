import { and, eq, inArray, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { LOCK_SPACES } from '@/db/locks';
import { runSteps, runs } from '@/db/schema/runs';
import { UNFINISHED_STATUSES } from '@/lib/history/run-status';
import { executeRun } from '@/lib/transform/execute-run';
import type { JobKind } from './job-kind';

const isUnfinished = inArray(runs.status, UNFINISHED_STATUSES);

export const RUN_JOBS: JobKind = {
  name: 'run',
  lockSpace: LOCK_SPACES.run,
  listUnfinished() {
    return db()
      .select({
        id: runs.id,
        // Runs on the same tables would only wait for each other's locks, each in one of a worker's few places.
        lane: sql<string>`string_agg(distinct ${runSteps.target}, ' ' order by ${runSteps.target})`,
        isForeign: sql<boolean>`${runs.origin} = 'command_line'`,
      })
      .from(runs)
      .innerJoin(runSteps, eq(runSteps.runId, runs.id))
      .where(isUnfinished)
      .groupBy(runs.id)
      .orderBy(runs.id);
  },
  execute: executeRun,
  async fail(id, message) {
    await db()
      .update(runs)
      .set({ status: 'failed', message, finishedAt: sql`now()` })
      .where(and(eq(runs.id, id), isUnfinished));
  },
};
