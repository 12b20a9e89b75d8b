import { and, eq, lt, notExists, type SQL, sql } from 'drizzle-orm';
import { type Database, db, type Transaction } from '@/db/connection';
import { importSets, uploads } from '@/db/schema/staging';
import { RowgateError } from '@/lib/errors';
import { uploadProblem } from './limits';

export type Upload = typeof uploads.$inferSelect;

/** Announces a file, whose bytes then come in parts through `receivePart`. */
export async function beginUpload(file: { name: string; size: number }): Promise<Upload> {
  const problem = uploadProblem(file);
  if (problem) throw new RowgateError(file.size ? 'limit' : 'invalid', problem);
  await removeAbandonedUploads();
  const [upload] = await db()
    .insert(uploads)
    .values({ fileName: file.name.replace(/\p{Cc}/gu, ' '), size: file.size })
    .returning();
  return upload;
}

export async function getUpload(id: string): Promise<Upload> {
  const [upload] = await db().select().from(uploads).where(eq(uploads.id, id));
  if (!upload) throw new RowgateError('not_found', 'That upload was cancelled or has expired. Upload the file again.');
  return upload;
}

export async function getWholeUpload(id: string): Promise<Upload> {
  const upload = await getUpload(id);
  if (upload.received < upload.size) {
    throw new RowgateError(
      'invalid',
      `Only ${upload.received} of the ${upload.size} bytes of ${upload.fileName} arrived. Upload the file again.`,
    );
  }
  return upload;
}

/** Leaves alone an upload that an import set was loaded from. */
export function discardUpload(id: string, tx: Database | Transaction = db()): Promise<void> {
  return removeUnused(eq(uploads.id, id), tx);
}

/** Removes the uploads that were cut off, were never loaded, or have outlived their import sets. */
export function removeAbandonedUploads(): Promise<void> {
  return removeUnused(lt(uploads.touchedAt, sql`now() - interval '1 hour'`));
}

async function removeUnused(which: SQL, tx: Database | Transaction = db()): Promise<void> {
  const itsSets = db().select({ id: importSets.id }).from(importSets).where(eq(importSets.uploadId, uploads.id));
  await tx.delete(uploads).where(and(which, notExists(itsSets)));
}
