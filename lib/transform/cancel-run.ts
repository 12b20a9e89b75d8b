import { and, eq, inArray } from 'drizzle-orm';
import { db } from '@/db/connection';
import { runs } from '@/db/schema/runs';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';

export const CANCELLED_MESSAGE = 'The run was cancelled. Nothing was applied.';

/** A queued run ends at once. One under way is stopped by its worker within a second. */
export async function cancelRun(runId: number, actor: Actor): Promise<void> {
  await db().transaction(async (tx) => {
    const [run] = await tx
      .update(runs)
      .set({ cancelRequested: true })
      .where(and(eq(runs.id, runId), inArray(runs.status, ['queued', 'running'])))
      .returning({ status: runs.status });
    if (!run) throw new RowgateError('conflict', 'The run has already ended.');
    if (run.status === 'queued') {
      await tx
        .update(runs)
        .set({ status: 'cancelled', message: CANCELLED_MESSAGE, finishedAt: new Date() })
        .where(eq(runs.id, runId));
    }
    await recordAudit(actor, { action: 'Cancelled run', subject: `Run ${runId}`, link: `/runs/${runId}` }, tx);
  });
}
