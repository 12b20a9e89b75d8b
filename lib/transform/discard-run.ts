import { eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { runs } from '@/db/schema/runs';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';

/** Answers a held run with no. Its outcomes and its import set stay. */
export async function discardRun(runId: number, actor: Actor): Promise<void> {
  await db().transaction(async (tx) => {
    const [run] = await tx.select().from(runs).where(eq(runs.id, runId)).for('no key update');
    if (run?.status === 'discarded') return;
    if (run?.status !== 'held') throw new RowgateError('conflict', 'Only a held run can be discarded.');
    const [approval] = await tx.select({ id: runs.id }).from(runs).where(eq(runs.approvesRunId, runId));
    if (approval) throw new RowgateError('conflict', `This run has already been approved, as run ${approval.id}.`);
    const message = `${actor.name} discarded this run. Nothing was applied.`;
    await tx.update(runs).set({ status: 'discarded', message }).where(eq(runs.id, runId));
    const entry = { action: 'Discarded run', subject: `Run ${runId}`, link: `/runs/${runId}` };
    await recordAudit(actor, { ...entry, detail: run.message ?? undefined }, tx);
  });
}
