import { eq } from 'drizzle-orm';
import { db, type Transaction } from '@/db/connection';
import { runs } from '@/db/schema/runs';
import { dataSources, type ImportSet, importSets } from '@/db/schema/staging';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import type { ReadOptions } from '@/lib/formats/read-options';
import { enqueueLoad } from '@/lib/jobs/enqueue';
import { createImportSet } from './import-sets';
import { withdrawStagingColumns } from './staging-columns';
import { importSetNumber } from './types';

export interface ReloadInput {
  importSetId: number;
  /** Saved on the data source, for its later files too. Left out, the source's own are used. */
  options?: ReadOptions;
  test?: boolean;
}

/** Loads a set's stored file into a new set. The old set is deleted, unless it has runs whose history needs it. */
export async function reloadImportSet({ importSetId, options, test }: ReloadInput, actor: Actor): Promise<ImportSet> {
  const fresh = await db().transaction(async (tx) => {
    // Also keeps a run from starting on it meanwhile.
    const [old] = await tx
      .select()
      .from(importSets)
      .where(eq(importSets.id, importSetId))
      .for('update', { skipLocked: true });
    const number = importSetNumber(importSetId);
    if (!old || old.state === 'loading') {
      throw new RowgateError(
        'conflict',
        `${number} is in use, or has already been replaced. Reload the page and try again.`,
      );
    }
    const { uploadId, dataSourceId, fileName } = old;
    if (!uploadId || !dataSourceId) {
      throw new RowgateError('not_found', `The file of ${number} is not stored. Upload it to its data source.`);
    }
    if (options) await saveReadOptions(tx, dataSourceId, options, actor);
    const [source] = await tx.select().from(dataSources).where(eq(dataSources.id, dataSourceId));
    const set = await createImportSet(
      { source, actor, uploadId, fileName: fileName ?? undefined, test, isDelta: old.isDelta },
      tx,
    );
    if ((await tx.$count(runs, eq(runs.importSetId, old.id))) === 0) {
      await withdrawStagingColumns(tx, old);
      await tx.delete(importSets).where(eq(importSets.id, old.id));
      const detail = { by: importSetNumber(set.id) };
      await recordAudit(
        actor,
        { action: 'Replaced import set', subject: number, link: `/import-sets/${set.id}`, detail },
        tx,
      );
    }
    return set;
  });
  await enqueueLoad(fresh.id);
  return fresh;
}

async function saveReadOptions(tx: Transaction, id: number, readOptions: ReadOptions, actor: Actor): Promise<void> {
  const [{ name }] = await tx.update(dataSources).set({ readOptions }).where(eq(dataSources.id, id)).returning();
  await recordAudit(
    actor,
    { action: 'Changed how files are read', subject: name, link: `/sources/${id}`, detail: readOptions },
    tx,
  );
}
