import { encodeRow } from './block-codec';
import type { RowBatch } from './types';

const BLOCK_ROWS = 4000;
const BLOCK_CHARACTERS = 1_000_000;

export interface PackedBlock {
  firstRow: number;
  lines: number[];
  cells: string;
}

/** Encodes batches of any size as blocks of even size, and stops reading after `limit` rows. */
export async function* packBlocks(batches: AsyncIterable<RowBatch>, limit: number): AsyncGenerator<PackedBlock> {
  let firstRow = 1;
  let encoded: string[] = [];
  let lines: number[] = [];
  let characters = 0;

  function takeBlock(): PackedBlock {
    const block = { firstRow, lines, cells: encoded.join('\n') };
    firstRow += lines.length;
    encoded = [];
    lines = [];
    characters = 0;
    return block;
  }

  for await (const batch of batches) {
    for (let index = 0; index < batch.rows.length; index++) {
      const row = encodeRow(batch.rows[index]);
      encoded.push(row);
      lines.push(batch.lines[index]);
      characters += row.length;
      if (firstRow + lines.length > limit) return yield takeBlock();
      if (lines.length === BLOCK_ROWS || characters >= BLOCK_CHARACTERS) yield takeBlock();
    }
  }
  if (lines.length) yield takeBlock();
}
