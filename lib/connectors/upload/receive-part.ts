import { preferFastCompression } from '@/db/compression';
import { rawSql } from '@/db/connection';
import { isRowgateError, RowgateError } from '@/lib/errors';
import { getUpload } from './uploads';

const CHUNK_BYTES = 2 ** 20;

/**
 * Stores the bytes that follow `offset`, a chunk at a time, and answers how many bytes of the file are now stored.
 * The sender goes on from that answer, so a part that was cut off, lost or sent twice does no harm.
 */
export async function receivePart(uploadId: string, offset: number, body: AsyncIterable<Uint8Array>): Promise<number> {
  const upload = await getUpload(uploadId);
  let position = offset;
  let inStep = true;
  for await (const chunk of inChunks(body)) {
    if (position + chunk.length > upload.size) {
      throw new RowgateError('invalid', `${upload.fileName} grew while it was being sent. Upload it again.`);
    }
    // A part that is out of step is still read to its end, or the sender would not get the answer.
    if (inStep) inStep = await appendChunk(uploadId, position, chunk);
    position += chunk.length;
  }
  return (await getUpload(uploadId)).received;
}

async function* inChunks(body: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let pieces: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const piece of body) {
      pieces.push(piece);
      length += piece.length;
      if (length < CHUNK_BYTES) continue;
      yield Buffer.concat(pieces);
      pieces = [];
      length = 0;
    }
  } catch (error) {
    if (isRowgateError(error)) throw error;
    throw new RowgateError('invalid', 'The connection was cut before the whole part arrived.');
  }
  if (length) yield Buffer.concat(pieces);
}

function appendChunk(uploadId: string, start: number, data: Buffer): Promise<boolean> {
  return rawSql().begin(async (tx) => {
    await preferFastCompression(tx);
    const { count } = await tx`
      with extended as (
        update rowgate.upload set received = received + ${data.length}, touched_at = now()
        where id = ${uploadId} and received = ${start} returning id
      )
      insert into rowgate.upload_chunk (upload_id, start, data) select id, ${start}, ${data} from extended`;
    return count === 1;
  });
}
