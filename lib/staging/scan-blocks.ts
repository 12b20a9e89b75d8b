import { setImmediate as nextTurn } from 'node:timers/promises';
import { rawSql } from '@/db/connection';

export interface StoredBlock {
  firstRow: number;
  rowCount: number;
  cells: string;
}

/** A set's blocks in order. Each is a query of its own, so a long scan holds no connection and lets others run. */
export async function* scanBlocks(importSetId: number): AsyncGenerator<StoredBlock> {
  let next = blockFrom(importSetId, 1);
  for (let block = await next; block; block = await next) {
    next = blockFrom(importSetId, block.firstRow + block.rowCount);
    // A caller that stops early never awaits it.
    next.catch(() => {});
    // Sends the query on its way before the caller gets busy with this block.
    await nextTurn();
    yield block;
  }
}

async function blockFrom(importSetId: number, firstRow: number): Promise<StoredBlock | undefined> {
  const [block] = await rawSql()<StoredBlock[]>`
    select first_row as "firstRow", row_count as "rowCount", cells from rowgate.staged_block
    where import_set_id = ${importSetId} and first_row = ${firstRow}`.execute();
  return block;
}
