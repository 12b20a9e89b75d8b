import { cellText } from '@/lib/staging/types';
import { memoryFile } from '../memory-file';
import { openFile } from '../open-file';

/** A file that arrives in pieces of the given sizes, used in turn. */
export function inChunks(name, content, sizes) {
  const bytes = Buffer.from(content);
  return {
    name,
    size: bytes.length,
    async *read(start = 0, end = bytes.length) {
      for (let at = start, turn = 0; at < end; turn++) {
        const next = Math.min(end, at + sizes[turn % sizes.length]);
        yield bytes.subarray(at, next);
        at = next;
      }
    },
  };
}

export async function readSource(source, options = {}, known = []) {
  const { reading, positional, columns, batches } = await openFile(source, options, known);
  const cells = [];
  const lines = [];
  for await (const batch of batches) {
    cells.push(...batch.rows);
    lines.push(...batch.lines);
  }
  return {
    reading,
    positional,
    columns,
    labels: columns.map(({ label }) => label),
    names: columns.map(({ name }) => name),
    cells,
    rows: cells.map((row) => row.map(cellText)),
    lines,
    notes: reading.notes.join('\n'),
  };
}

export function read(name, content, options = {}, known = []) {
  return readSource(memoryFile(name, content), options, known);
}

export const number = (text) => ({ type: 'number', text });
export const date = (text) => ({ type: 'date', text });
