import type { ImportSet } from '@/db/schema/staging';
import { readRows } from './read-rows';
import { blockMatcher, type RowFilter } from './row-filter';
import { scanBlocks } from './scan-blocks';
import { sharedWork } from './shared-work';
import type { StagedRow } from './types';

export interface RowPage {
  rows: StagedRow[];
  /** How many rows of the set pass the filter. */
  total: number;
}

/** A bit for each row of a set. */
interface Matches {
  bits: Uint8Array;
  total: number;
}

// Turning the pages of a search does not search again.
const recentSearch = sharedWork<Matches>(20);

export async function pageRows(set: ImportSet, filter: RowFilter, offset: number, limit: number): Promise<RowPage> {
  if (!filter.search && !filter.columns.length) {
    const length = Math.max(0, Math.min(limit, set.rowCount - offset));
    const numbers = Array.from({ length }, (_, index) => offset + index + 1);
    return { rows: await readRows(set.id, numbers), total: set.rowCount };
  }
  const matches = await recentSearch([set.id, set.loadedAt, set.rowCount, filter], () => findMatches(set, filter));
  return { rows: await readRows(set.id, rowsOnPage(matches.bits, offset, limit)), total: matches.total };
}

async function findMatches(set: ImportSet, filter: RowFilter): Promise<Matches> {
  const placesIn = blockMatcher(filter, set.columns);
  const bits = new Uint8Array((set.rowCount >> 3) + 1);
  let total = 0;
  for await (const block of scanBlocks(set.id)) {
    for (const place of placesIn(block.cells)) {
      const row = block.firstRow + place;
      bits[row >> 3] |= 1 << (row & 7);
      total++;
    }
  }
  return { bits, total };
}

function rowsOnPage(bits: Uint8Array, offset: number, limit: number): number[] {
  const rows: number[] = [];
  let passed = 0;
  for (let row = 1; row < bits.length * 8 && rows.length < limit; row++) {
    if (bits[row >> 3] & (1 << (row & 7)) && passed++ >= offset) rows.push(row);
  }
  return rows;
}
