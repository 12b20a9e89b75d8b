import { pipeline, Readable, type Transform } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { RowgateError } from '@/lib/errors';
import { checkBytes, LIMITS } from '../limits';
import type { ByteStream } from '../types';

export const INFLATED_CHUNK = { chunkSize: 65_536 };

export function damaged(name: string, cause: string): RowgateError {
  return new RowgateError('invalid', `${name} is damaged or cut short (${cause}). Save or download it again.`);
}

export function checkUnpackedSize(name: string, bytes: number): void {
  checkBytes(bytes, LIMITS.unpackedBytes, `Unpacked, ${name}`, 'Split it into smaller files.');
}

export async function* inflate(
  name: string,
  packed: AsyncIterable<Buffer>,
  inflater: Transform,
): AsyncIterable<Buffer> {
  let bytes = 0;
  try {
    // A failure of either stream ends the loop, so the callback has nothing to add.
    for await (const chunk of pipeline(Readable.from(packed, { objectMode: false }), inflater, () => {})) {
      bytes += chunk.length;
      checkUnpackedSize(name, bytes);
      yield chunk;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code?.startsWith('Z_') ? damaged(name, message) : error;
  }
}

export function gunzipped(source: ByteStream): ByteStream {
  return {
    name: source.name.replace(/\.gz(ip)?$/i, ''),
    read: () => inflate(source.name, source.read(), createGunzip(INFLATED_CHUNK)),
  };
}
