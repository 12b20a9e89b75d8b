import { checkBytes, LIMITS } from './limits';
import type { ByteStream } from './types';

export async function firstBytes(source: ByteStream, count: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of source.read()) {
    chunks.push(chunk);
    length += chunk.length;
    if (length >= count) break;
  }
  return Buffer.concat(chunks, Math.min(length, count));
}

export async function allBytes(source: ByteStream): Promise<Buffer> {
  const bytes = await firstBytes(source, LIMITS.inMemoryBytes + 1);
  const subject = `${source.name}, which has to be held in memory,`;
  checkBytes(bytes.length, LIMITS.inMemoryBytes, subject, 'Load it as .xlsx or CSV, not zipped.');
  return bytes;
}
