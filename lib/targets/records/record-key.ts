import { cleanText, foldKey } from '../key-text';
import type { TargetColumn } from '../types';
import { comparable } from '../values/comparable';
import { comparisonType } from './column-sql';
import type { Values } from './table-reader';

export interface KeyPart {
  /** Of the column in its table. */
  index: number;
  column: TargetColumn;
  normalise(value: string): string;
}

// No stored value can hold a NUL.
const BETWEEN_PARTS = '\0';

export function keyPart(columns: TargetColumn[], index: number, caseSensitive: boolean): KeyPart {
  const column = columns[index];
  if (comparisonType(column.type)) return { index, column, normalise: comparable(column.type) ?? ((value) => value) };
  return { index, column, normalise: caseSensitive ? cleanText : foldKey };
}

/** One text that is equal for records that match. NULL and empty text are both a blank part. */
export function keyOf(parts: KeyPart[], values: Values): string {
  let key = '';
  for (let at = 0; at < parts.length; at++) {
    const value = values[parts[at].index];
    const part = value ? parts[at].normalise(value) : '';
    key = at ? key + BETWEEN_PARTS + part : part;
  }
  return key;
}

export function splitKey(key: string): string[] {
  return key.split(BETWEEN_PARTS);
}
