import { eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { uploads } from '@/db/schema/staging';
import { checkBytes, LIMITS } from '@/lib/formats/limits';
import { receivePart } from './receive-part';
import { beginUpload, discardUpload, type Upload } from './uploads';

/** Keeps bytes of unknown length as an upload. It counts as whole only once they have ended without an error. */
export async function storeFile(name: string, bytes: AsyncIterable<Buffer>): Promise<Upload> {
  async function* withinLimit(): AsyncGenerator<Buffer> {
    let length = 0;
    for await (const piece of bytes) {
      length += piece.length;
      checkBytes(length, LIMITS.fileBytes, name, 'Zip it, or split it.');
      yield piece;
    }
  }
  const { id } = await beginUpload({ name, size: LIMITS.fileBytes });
  try {
    const size = await receivePart(id, 0, withinLimit());
    const [upload] = await db().update(uploads).set({ size }).where(eq(uploads.id, id)).returning();
    return upload;
  } catch (error) {
    await discardUpload(id);
    throw error;
  }
}
