import { and, desc, eq, isNull } from 'drizzle-orm';
import { db } from '@/db/connection';
import type { SourceLoad } from '@/db/schema/connectors';
import { type Run, runs } from '@/db/schema/runs';
import { type Firing, firingLoads, firings, type Schedule } from '@/db/schema/schedules';
import { archiveImportedFiles } from '@/lib/connectors/loads/archive-files';
import { executeLoad } from '@/lib/connectors/loads/execute-load';
import { requestLoad } from '@/lib/connectors/loads/request-load';
import { isRowgateError } from '@/lib/errors';
import { isUnfinished, wasApplied } from '@/lib/history/run-status';
import { createRun } from '@/lib/transform/create-run';
import { type Ending, type FiringProblem, SCHEDULE } from './types';

export interface Wait {
  waits: 'running' | 'late' | 'held';
  message: string | null;
}

const SUCCEEDED: Ending = { status: 'succeeded', message: null };
const failed = (problem: FiringProblem, message: string | null): Ending => ({ status: 'failed', problem, message });

/** Takes a firing's files, oldest first, as far as it can without waiting. It goes on from what is stored. */
export async function importNext(firing: Firing, schedule: Schedule): Promise<Ending | Wait> {
  const taken = await db()
    .select()
    .from(firingLoads)
    .where(eq(firingLoads.firingId, firing.id))
    .orderBy(firingLoads.loadId);
  const loadIds = taken.map(({ loadId }) => loadId);
  if (!loadIds.length) loadIds.push(await beginLoad(firing));
  for (;;) {
    const load = await executeLoad(loadIds.at(-1) as number);
    const entry = eq(firingLoads.loadId, load.id);
    if (load.state !== 'loaded' && load.state !== 'failed') {
      await db().delete(firingLoads).where(entry);
      return loadIds.length > 1 ? SUCCEEDED : withoutFile(firing, schedule, load);
    }
    await db().update(firingLoads).set({ importSetId: load.importSetId }).where(entry);
    if (load.state === 'failed') return failed('load_failed', load.message);
    if (load.importSetId === null) return failed('run_failed', 'Its import set was deleted.');

    const run = await findOrStartRun(load.importSetId).catch((error) => {
      if (!isRowgateError(error)) throw error;
      return error;
    });
    if (run instanceof Error) return failed('run_failed', run.message);
    await db().update(firingLoads).set({ runId: run.id }).where(entry);
    if (!wasApplied(run)) return notApplied(run);

    await archiveImportedFiles(schedule.id);
    // A firing that waits behind this one would find no file, and call that a failure.
    if (!load.more || (await isFollowed(firing))) return SUCCEEDED;
    loadIds.push(await beginLoad(firing));
  }
}

async function beginLoad(firing: Firing): Promise<number> {
  const loadId = await requestLoad({ dataSourceId: firing.scheduleId, actor: SCHEDULE });
  await db()
    .insert(firingLoads)
    .values({ loadId, firingId: firing.id })
    .onConflictDoUpdate({
      target: firingLoads.loadId,
      set: { firingId: firing.id },
    });
  return loadId;
}

async function isFollowed({ scheduleId }: Firing): Promise<boolean> {
  return (await db().$count(firings, and(eq(firings.scheduleId, scheduleId), eq(firings.status, 'queued')))) > 0;
}

async function withoutFile(firing: Firing, { waitMinutes }: Schedule, load: SourceLoad): Promise<Ending | Wait> {
  if (load.state === 'no_changes') return { status: 'succeeded', message: load.message };
  const isInTime = Date.now() < (firing.startedAt as Date).getTime() + waitMinutes * 60_000;
  if (isInTime && firing.trigger !== 'manual' && !(await isFollowed(firing)))
    return { waits: 'late', message: load.message };
  return failed('file_missing', load.message);
}

async function findOrStartRun(importSetId: number): Promise<Run> {
  const [latest] = await db()
    .select()
    .from(runs)
    .where(and(eq(runs.importSetId, importSetId), eq(runs.dryRun, false), isNull(runs.retryId)))
    .orderBy(desc(runs.id))
    .limit(1);
  if (latest) return latest;
  await createRun({ importSetId, dryRun: false, origin: 'schedule', actor: SCHEDULE });
  return findOrStartRun(importSetId);
}

function notApplied(run: Run): Ending | Wait {
  if (isUnfinished(run)) return { waits: 'running', message: null };
  if (run.status === 'held') return { waits: 'held', message: run.message };
  if (run.status === 'discarded') return { status: 'discarded', message: run.message };
  return failed('run_failed', run.message);
}
