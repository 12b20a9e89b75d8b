import { and, desc, eq, lte } from 'drizzle-orm';
import { db } from '@/db/connection';
import { uploadChunks } from '@/db/schema/staging';
import { RowgateError } from '@/lib/errors';
import type { FileSource } from '@/lib/formats/types';
import { getWholeUpload } from './uploads';

// Parsers make a batch of rows from each piece, and small batches are cheaper to collect.
const PIECE_BYTES = 2 ** 16;

interface Chunk {
  start: number;
  data: Buffer;
}

/** A stored upload as a file with random access. */
export async function uploadedFile(uploadId: string): Promise<FileSource> {
  const { fileName, size } = await getWholeUpload(uploadId);
  // A zip's directory is read a few bytes at a time.
  let latest: Chunk | undefined;

  async function chunkAt(position: number): Promise<Chunk> {
    if (latest && latest.start <= position && position < latest.start + latest.data.length) return latest;
    const [chunk] = await db()
      .select({ start: uploadChunks.start, data: uploadChunks.data })
      .from(uploadChunks)
      .where(and(eq(uploadChunks.uploadId, uploadId), lte(uploadChunks.start, position)))
      .orderBy(desc(uploadChunks.start))
      .limit(1);
    if (!chunk)
      throw new RowgateError('not_found', `${fileName} was deleted while it was being read. Upload it again.`);
    latest = chunk;
    return chunk;
  }

  async function* read(start = 0, end = size): AsyncGenerator<Buffer> {
    const stop = Math.min(end, size);
    for (let position = start; position < stop; ) {
      const chunk = await chunkAt(position);
      const piece = chunk.data.subarray(position - chunk.start, Math.min(stop, position + PIECE_BYTES) - chunk.start);
      position += piece.length;
      yield piece;
    }
  }

  return { name: fileName, size, read };
}
