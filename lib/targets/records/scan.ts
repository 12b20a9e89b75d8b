import { decodeValue, encodeValue } from '@/lib/copy-text';
import { asCopyText } from './column-sql';
import { fingerprint } from './fingerprint';
import { KeyTable } from './key-table';
import { type KeyPart, keyOf } from './record-key';
import type { BlockingSession } from './session';
import type { TableReader, Values } from './table-reader';

const TAB = 9;
const NEWLINE = 10;

/** Reads a whole table once. Each record's fingerprint is of its key and its `printed` columns. */
export function scanKeys(
  session: BlockingSession,
  reader: TableReader,
  parts: KeyPart[],
  printed: number[] | null,
): KeyTable {
  const { columns, sqlName } = reader.table;
  const keys = new KeyTable(reader.estimateCount());
  const list = [reader.idIndex, ...lineColumns(parts, printed ?? [])].map((index) => asCopyText(columns[index]));
  const values: Values = [];
  for (const piece of session.copyOut(`copy (select ${list} from ${sqlName}) to stdout`)) {
    for (let start = 0; start < piece.length; ) {
      const lineEnd = piece.indexOf(NEWLINE, start);
      const idEnd = fieldEnd(piece, start, lineEnd);
      for (let at = 0, end = idEnd; at < parts.length; at++) {
        const from = end + 1;
        end = fieldEnd(piece, from, lineEnd);
        values[parts[at].index] = decodeValue(piece.toString('utf8', from, end));
      }
      const id = decodeValue(piece.toString('utf8', start, idEnd));
      const print = printed ? fingerprint(piece.subarray(idEnd + 1, lineEnd)) : undefined;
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
export function fingerprintOf(values: Values, indexes: number[]): Int32Array {
  let line = encodeValue(values[indexes[0]]);
  for (let at = 1; at < indexes.length; at++) line += `\t${encodeValue(values[indexes[at]])}`;
  return fingerprint(Buffer.from(line));
}
