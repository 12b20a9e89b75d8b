import { eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type Undo, undos } from '@/db/schema/undo';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { executeUndo, type OnProgress } from './execute-undo';
import { requestUndo } from './request-undo';

/** Undoes a run, or previews that, in this process. */
export async function undoRun(
  runId: number,
  actor: Actor,
  { preview = false, onProgress }: { preview?: boolean; onProgress?: OnProgress } = {},
): Promise<Undo> {
  const id = await requestUndo({ runId, preview, origin: 'command_line', actor });
  await executeUndo(id, onProgress);
  const [undo] = await db().select().from(undos).where(eq(undos.id, id));
  if (undo.status !== 'done') throw new RowgateError('conflict', `${undo.message} Nothing was changed.`);
  return undo;
}
