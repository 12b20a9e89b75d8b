import { hasBlankPart } from './key-sources';
import type { Overlap, Spread } from './types';

// 52 bits from two multiplicative lanes: among a million keys, the odds that any two collide are 1 in 9,000.
function hashOf(text: string): number {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    low = Math.imul(low ^ code, 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high ^ code, 0xc2b2ae35);
    high ^= high >>> 13;
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

/** Sorted hashes: of the keys that have a blank part, and of the others. */
export interface SortedKeys {
  blank: Float64Array;
  filled: Float64Array;
}

/** A key's values in eight bytes each. Blank ones fill the array from its end. */
export class KeyHashes {
  private readonly hashes: Float64Array;
  private filled = 0;
  private blankFrom: number;

  constructor(capacity: number) {
    this.hashes = new Float64Array(capacity);
    this.blankFrom = capacity;
  }

  add(text: string | null): void {
    if (text === null || this.filled === this.blankFrom) return;
    this.hashes[hasBlankPart(text) ? --this.blankFrom : this.filled++] = hashOf(text);
  }

  sorted(): SortedKeys {
    return { blank: this.hashes.subarray(this.blankFrom).sort(), filled: this.hashes.subarray(0, this.filled).sort() };
  }
}

/** Where the hashes from `start` that equal `hash` end. */
function endOf(sorted: Float64Array, start: number, hash: number): number {
  let end = start;
  while (end < sorted.length && sorted[end] === hash) end++;
  return end;
}

export function countDistinct(sorted: Float64Array): number {
  let count = 0;
  for (let at = 0; at < sorted.length; at = endOf(sorted, at, sorted[at])) count++;
  return count;
}

export function spreadOf({ blank, filled }: SortedKeys): Spread {
  return { blank: blank.length, filled: filled.length, distinct: countDistinct(filled) };
}

export function overlapOf(rows: Float64Array, records: Float64Array): Overlap {
  const overlap = { rows: 0, several: 0, records: 0 };
  for (let row = 0, record = 0; row < rows.length && record < records.length; ) {
    const hash = Math.min(rows[row], records[record]);
    const rowCount = endOf(rows, row, hash) - row;
    const recordCount = endOf(records, record, hash) - record;
    if (rowCount && recordCount) {
      overlap.rows += rowCount;
      overlap.records += recordCount;
      if (recordCount > 1) overlap.several += rowCount;
    }
    row += rowCount;
    record += recordCount;
  }
  return overlap;
}
