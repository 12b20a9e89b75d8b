import { and, eq, notInArray, type SQL, sql } from 'drizzle-orm';
import { db, type Transaction } from '@/db/connection';
import { runs } from '@/db/schema/runs';
import { importSets } from '@/db/schema/staging';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { discardUpload } from '@/lib/connectors/upload/uploads';
import { RowgateError } from '@/lib/errors';
import { importSetNumber } from '@/lib/staging/types';
import { deleteHistorySql } from './delete-history';
import { countSetUsage, IS_BUSY, type SetUsage } from './set-usage';

export async function deleteImportSet(id: number, actor: Actor): Promise<void> {
  await db().transaction(async (tx) => {
    const { sets, rows } = await deleteIdleSets(tx, eq(importSets.id, id));
    if (!sets) throw new RowgateError('not_found', `The import set ${importSetNumber(id)} no longer exists.`);
    await recordAudit(actor, { action: 'Deleted import set', subject: importSetNumber(id), detail: { rows } }, tx);
  });
}

/** Deletes the sets and says what they held, unless one is loading or running. */
export async function deleteIdleSets(tx: Transaction, which: SQL): Promise<SetUsage> {
  const refuseBusy = async () => {
    const [busy] = await tx.select({ id: importSets.id }).from(importSets).where(and(which, IS_BUSY)).limit(1);
    if (!busy) return;
    throw new RowgateError(
      'conflict',
      `${importSetNumber(busy.id)} is loading or running. Let it finish, or cancel its run, first.`,
    );
  };
  // First so as not to wait behind a long load; then again, because the lock keeps new runs from starting.
  await refuseBusy();
  const locked = await tx
    .select({ id: importSets.id })
    .from(importSets)
    .where(which)
    .orderBy(importSets.id)
    .for('update');
  await refuseBusy();
  const usage = await countSetUsage(which, tx);
  for (const { id } of locked) await deleteLockedSet(tx, id);
  return usage;
}

/** With it go its stored file, and the history of those of its runs that applied nothing. */
export async function deleteLockedSet(tx: Transaction, id: number): Promise<void> {
  const unapplied = await tx
    .select({ id: runs.id })
    .from(runs)
    .where(and(eq(runs.importSetId, id), notInArray(runs.status, ['committed', 'undone'])));
  if (unapplied.length) await tx.execute(sql.raw(deleteHistorySql(unapplied.map((run) => run.id))));
  const [{ uploadId }] = await tx
    .delete(importSets)
    .where(eq(importSets.id, id))
    .returning({ uploadId: importSets.uploadId });
  if (uploadId) await discardUpload(uploadId, tx);
}
