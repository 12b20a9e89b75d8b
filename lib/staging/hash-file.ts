import { createHash } from 'node:crypto';
import type { FileSource } from '@/lib/formats/types';

/**
 * The same file, hashing its bytes as a reader passes over them in order. `digest` reads whatever the reader
 * skipped, which for a text file is nothing.
 */
export function hashWhileReading(source: FileSource): { file: FileSource; digest: () => Promise<string> } {
  const hash = createHash('sha256');
  let hashed = 0;

  async function* read(start = 0, end?: number): AsyncGenerator<Buffer> {
    let position = start;
    for await (const chunk of source.read(start, end)) {
      if (position <= hashed && hashed < position + chunk.length) {
        hash.update(chunk.subarray(hashed - position));
        hashed = position + chunk.length;
      }
      position += chunk.length;
      yield chunk;
    }
  }

  async function digest(): Promise<string> {
    if (hashed < source.size) for await (const _chunk of read(hashed));
    return hash.digest('hex');
  }

  return { file: { name: source.name, size: source.size, read }, digest };
}
