import { createReadStream, statSync } from 'node:fs';
import { basename } from 'node:path';
import { RowgateError } from '@/lib/errors';
import type { FileSource } from './types';

export function localFile(path: string): FileSource {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new RowgateError('not_found', `There is no file at ${path}.`);
  if (!stats.isFile()) throw new RowgateError('invalid', `${path} is a folder or a pipe. Name a saved file.`);
  return {
    name: basename(path),
    size: stats.size,
    async *read(start = 0, end = stats.size) {
      if (start < end) yield* createReadStream(path, { start, end: end - 1 });
    },
  };
}
