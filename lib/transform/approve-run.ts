import { eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { runSteps, runs } from '@/db/schema/runs';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { awaitsAnswer, findNewerRun } from '@/lib/history/held-runs';
import { insertRun, lockLoadedSet } from './create-run';
import { supersededBy } from './superseded';

/**
 * Queues a held run again, with the same map versions and its findings accepted. Answers the new run's id.
 * Once a newer file has committed, it refuses unless `overwriteRunId` names the run that did so.
 */
export async function approveRun(heldRunId: number, actor: Actor, overwriteRunId?: number): Promise<number> {
  const [isWaiting, newer] = await Promise.all([awaitsAnswer(heldRunId), findNewerRun(heldRunId)]);
  return db().transaction(async (tx) => {
    const [held] = await tx.select().from(runs).where(eq(runs.id, heldRunId)).for('no key update');
    const [already] = await tx.select({ id: runs.id }).from(runs).where(eq(runs.approvesRunId, heldRunId));
    if (already) return already.id;
    if (held?.status !== 'held') throw new RowgateError('conflict', 'Only a held run can be approved.');
    if (held.importSetId === null) throw new RowgateError('conflict', 'This run’s import set has been deleted.');
    if (!isWaiting)
      throw new RowgateError('conflict', 'This run’s import set has been run again. Answer that run instead.');
    if (newer && newer.id !== overwriteRunId) {
      const advice = 'Discard it, or confirm that the older file is to win.';
      throw new RowgateError('conflict', `${supersededBy(newer).message} ${advice}`);
    }
    const approved = newer ? [...held.guards, supersededBy(newer)] : held.guards;
    const set = await lockLoadedSet(tx, held.importSetId);
    const steps = await tx.select().from(runSteps).where(eq(runSteps.runId, heldRunId)).orderBy(runSteps.step);
    const settings = { dryRun: false, origin: 'console', approved, approvesRunId: heldRunId } as const;
    const { retryId, partial, rowCount } = held;
    const id = await insertRun(tx, { ...set, rowCount }, steps, {
      ...settings,
      retryId,
      partial,
      startedBy: actor.name,
    });
    const detail = approved.map(({ message }) => message).join(' ');
    await recordAudit(actor, { action: 'Approved run', subject: `Run ${heldRunId}`, link: `/runs/${id}`, detail }, tx);
    return id;
  });
}
