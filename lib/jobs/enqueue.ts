import { rawSql } from '@/db/connection';

export const JOBS_CHANNEL = 'rowgate_jobs';

// The run or import set is itself the durable request, and workers look for those on their own every few seconds.
// This only spares the wait, so it may be repeated or lost, and the caller need not load DBOS.
export async function wakeWorkers(job: string): Promise<void> {
  await rawSql().notify(JOBS_CHANNEL, job);
}

/** Has a worker take up a queued run. Call it once the run is committed. */
export function enqueueRun(runId: number): Promise<void> {
  return wakeWorkers(`run ${runId}`);
}

/** Has a worker load an import set. Call it once the set is committed. */
export function enqueueLoad(importSetId: number): Promise<void> {
  return wakeWorkers(`load ${importSetId}`);
}

/** Has a worker take up a queued undo. Call it once the request is committed. */
export function enqueueUndo(undoId: number): Promise<void> {
  return wakeWorkers(`undo ${undoId}`);
}
