import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { diagnoses } from '@/db/schema/duplicates';
import type { Run } from '@/db/schema/runs';
import { RowgateError } from '@/lib/errors';
import { packagePath } from '@/lib/package-root';
import type { RunStatus } from '../types';
import type { StepDiagnosis } from './types';

/** The statuses of runs that went through every row. */
export const DIAGNOSABLE_STATUSES: RunStatus[] = ['committed', 'held', 'discarded', 'dry_run', 'undone'];
const THREADS = 2;
// Without a limit, V8 lets garbage pile up to several times what is alive.
const resourceLimits = { maxOldGenerationSizeMb: 768 };

const underWay = new Map<number, Promise<void>>();

export function canDiagnose(run: Pick<Run, 'status' | 'counts' | 'historyDeletedAt'>): boolean {
  return DIAGNOSABLE_STATUSES.includes(run.status) && run.counts.inserted > 0 && !run.historyDeletedAt;
}

export async function readDiagnosis(runId: number): Promise<StepDiagnosis[] | undefined> {
  const [stored] = await db().select().from(diagnoses).where(eq(diagnoses.runId, runId));
  return stored?.steps;
}

/** For each map that inserted, which inserts look like duplicates. The first call works it out, on a thread. */
export async function diagnoseRun(run: Pick<Run, 'id'> & Parameters<typeof canDiagnose>[0]): Promise<StepDiagnosis[]> {
  if (!canDiagnose(run)) return [];
  const stored = await readDiagnosis(run.id);
  if (stored) return stored;
  while (!underWay.has(run.id) && underWay.size >= THREADS) await Promise.race(underWay.values()).catch(() => {});
  const work = underWay.get(run.id) ?? onThread(run.id).finally(() => underWay.delete(run.id));
  underWay.set(run.id, work);
  await work;
  return (await readDiagnosis(run.id)) ?? [];
}

async function onThread(runId: number): Promise<void> {
  try {
    await once(new Worker(packagePath('dist', 'diagnose.thread.js'), { workerData: runId, resourceLimits }), 'exit');
  } catch (error) {
    console.error(`Diagnosing run ${runId} failed:`, error);
    throw new RowgateError(
      'conflict',
      'The inserts could not be compared with the table. The cause is in the server’s log. Reload to try again.',
    );
  }
}
