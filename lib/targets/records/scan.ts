import { decodeValue } from '@/lib/copy-text';
import { CopyWriter } from '@/lib/copy-writer';
import { asCopyText } from './column-sql';
import type { FinderSpec } from './finder';
import { fingerprint } from './fingerprint';
import { KeyTable } from './key-table';
import { type KeyPart, keyOf } from './record-key';
import type { BlockingSession } from './session';
import type { TableReader, Values } from './table-reader';

const TAB = 9;
const NEEDS_DECODING = /[\\\u0080-\u00ff]/;

const writer = new CopyWriter();

/** Reads a whole table once. Each record's fingerprint is of its key and its `printed` columns. */
export function scanKeys(
  session: BlockingSession,
  reader: TableReader,
  { parts, printed, lookups }: FinderSpec,
): KeyTable {
  const { columns, sqlName } = reader.table;
  // With room for every row to insert. Memory that is never written costs nothing.
  const keys = new KeyTable(reader.estimateCount() + lookups);
  const list = [reader.idIndex, ...lineColumns(parts, printed ?? [])].map((index) => asCopyText(columns[index]));
  const values: Values = [];
  for (const piece of session.copyOut(`copy (select ${list} from ${sqlName}) to stdout`)) {
    // A character for each byte: searching and slicing a string is much quicker than calling on a Buffer.
    const text = piece.toString('latin1');
    const { buffer, byteOffset } = piece;
    const fieldAt = (start: number, end: number) => {
      const field = text.slice(start, end);
      return NEEDS_DECODING.test(field) ? decodeValue(piece.toString('utf8', start, end)) : field;
    };
    for (let start = 0; start < text.length; ) {
      const lineEnd = text.indexOf('\n', start);
      const idEnd = fieldEnd(piece, start, lineEnd);
      for (let at = 0, end = idEnd; at < parts.length; at++) {
        const from = end + 1;
        end = fieldEnd(piece, from, lineEnd);
        values[parts[at].index] = fieldAt(from, end);
      }
      const id = fieldAt(start, idEnd);
      const print = printed
        ? fingerprint(new Uint8Array(buffer, byteOffset + idEnd + 1, lineEnd - idEnd - 1))
        : undefined;
      if (id !== null) keys.add(keyOf(parts, values), id, print);
      start = lineEnd + 1;
    }
  }
  return keys;
}

function fieldEnd(piece: Buffer, start: number, lineEnd: number): number {
  let end = start;
  while (end < lineEnd && piece[end] !== TAB) end++;
  return end;
}

/** The columns of a scanned line, after its id. */
export function lineColumns(parts: KeyPart[], printed: number[]): number[] {
  return [...new Set([...parts.map((part) => part.index), ...printed])];
}

/** The fingerprint that a scan gives a record with these values. */
export function fingerprintOf(values: Values, indexes: number[]): Uint8Array {
  writer.addLine(values, indexes);
  return fingerprint(writer.take());
}
