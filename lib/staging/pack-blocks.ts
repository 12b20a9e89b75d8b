import { CopyWriter } from '@/lib/copy-writer';
import { encodeRow } from './block-codec';
import type { RowBatch } from './types';

const BLOCK_ROWS = 4000;
const BLOCK_BYTES = 1_000_000;

export interface PackedBlock {
  firstRow: number;
  lines: number[];
  cells: Buffer;
}

/** Encodes batches of any size as blocks of even size, and stops reading after `limit` rows. */
export async function* packBlocks(batches: AsyncIterable<RowBatch>, limit: number): AsyncGenerator<PackedBlock> {
  const writer = new CopyWriter();
  let firstRow = 1;
  let lines: number[] = [];

  function takeBlock(): PackedBlock {
    const block = { firstRow, lines, cells: Buffer.from(writer.take()) };
    firstRow += lines.length;
    lines = [];
    return block;
  }

  for await (const batch of batches) {
    for (let index = 0; index < batch.rows.length; index++) {
      encodeRow(writer, batch.rows[index]);
      lines.push(batch.lines[index]);
      if (firstRow + lines.length > limit) return yield takeBlock();
      if (lines.length === BLOCK_ROWS || writer.length >= BLOCK_BYTES) yield takeBlock();
    }
  }
  if (lines.length) yield takeBlock();
}
