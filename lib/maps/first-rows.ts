import type { ImportSet } from '@/db/schema/staging';
import { decodeBlock } from '@/lib/staging/block-codec';
import { scanBlocks } from '@/lib/staging/scan-blocks';
import type { Cell } from '@/lib/staging/types';

const MOST_CELLS = 500_000;

/** Up to `count` rows from the start of a set, and fewer of a very wide one. */
export async function firstRows(set: ImportSet, count: number): Promise<Cell[][]> {
  const wanted = Math.min(count, Math.ceil(MOST_CELLS / set.columns.length));
  let rows: Cell[][] = [];
  for await (const block of scanBlocks(set.id)) {
    rows = rows.concat(decodeBlock(block.cells));
    if (rows.length >= wanted) break;
  }
  return rows.slice(0, wanted);
}
