import { and, eq, inArray } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type Run, runs } from '@/db/schema/runs';
import { type Undo, undos } from '@/db/schema/undo';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';

export const isUnfinishedUndo = inArray(undos.status, ['queued', 'running']);

export interface UndoRequest extends Pick<Undo, 'runId' | 'preview' | 'origin'> {
  actor: Actor;
}

/** Why this run cannot be undone, or null if it can. */
export function undoObstacle({
  id,
  status,
  historyDeletedAt,
}: Pick<Run, 'id' | 'status' | 'historyDeletedAt'>): string | null {
  if (status === 'undone') return `Run ${id} has already been undone.`;
  if (status !== 'committed') return `Run ${id} has applied nothing, so there is nothing to undo.`;
  return historyDeletedAt && `Run ${id} can no longer be undone: its history has been cleaned up.`;
}

/** Queues an undo, or its preview. While the console's same request is waiting or under way, answers that one. */
export async function requestUndo({ actor, ...request }: UndoRequest): Promise<number> {
  const { runId, preview, origin } = request;
  return db().transaction(async (tx) => {
    const [run] = await tx.select().from(runs).where(eq(runs.id, runId));
    if (!run) throw new RowgateError('not_found', `There is no run ${runId}.`);
    const obstacle = undoObstacle(run);
    if (obstacle) throw new RowgateError('conflict', obstacle);
    const [same] = await tx
      .select({ id: undos.id })
      .from(undos)
      .where(and(eq(undos.runId, runId), eq(undos.preview, preview), eq(undos.origin, origin), isUnfinishedUndo));
    if (same && origin === 'console') return same.id;
    const [{ id }] = await tx
      .insert(undos)
      .values({ ...request, startedById: actor.id, startedBy: actor.name })
      .returning({ id: undos.id });
    const action = preview ? 'Previewed undo' : 'Started undo';
    await recordAudit(actor, { action, subject: `Run ${runId}`, link: `/runs/${runId}/undo` }, tx);
    return id;
  });
}
