import { and, desc, eq, exists } from 'drizzle-orm';
import { db } from '@/db/connection';
import { changeBlocks } from '@/db/schema/runs';
import { undoConflicts, undos } from '@/db/schema/undo';
import { holdsRecord } from '../read-changes';

export interface RecordUndo {
  runId: number;
  undoneAt: Date;
  undoneBy: string;
  /** Why the record was left alone. Null if it was reverted. */
  conflict: string | null;
}

/** The undoing of each run that had changed this record, newest first. */
export async function readRecordUndos(target: string, recordId: string): Promise<RecordUndo[]> {
  const changes = db()
    .select({ runId: changeBlocks.runId })
    .from(changeBlocks)
    .where(and(eq(changeBlocks.runId, undos.runId), eq(changeBlocks.target, target), holdsRecord(recordId)));
  const found = await db()
    .select({
      runId: undos.runId,
      undoneAt: undos.finishedAt,
      undoneBy: undos.startedBy,
      conflict: undoConflicts.message,
    })
    .from(undos)
    .leftJoin(
      undoConflicts,
      and(eq(undoConflicts.undoId, undos.id), eq(undoConflicts.target, target), eq(undoConflicts.recordId, recordId)),
    )
    .where(and(eq(undos.status, 'done'), eq(undos.preview, false), exists(changes)))
    .orderBy(desc(undos.finishedAt));
  return found as RecordUndo[];
}
