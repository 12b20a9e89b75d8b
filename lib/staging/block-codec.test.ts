import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CopyWriter } from '@/lib/copy-writer';
import { decodeBlock, encodeRow } from './block-codec';
import { anyCell } from './testing/cells';

function encodeBlock(rows) {
  const writer = new CopyWriter();
  for (const cells of rows) encodeRow(writer, cells);
  return Buffer.from(writer.take()).toString();
}

test('any cells come back as they went in, from text that PostgreSQL can store', () => {
  const anyRows = fc.array(fc.array(anyCell, { minLength: 1 }), { minLength: 1 });
  fc.assert(
    fc.property(anyRows, (rows) => {
      const block = encodeBlock(rows);
      expect(block).not.toContain('\0');
      expect(decodeBlock(block)).toStrictEqual(rows);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a block grows to hold cells of any length', () => {
  const rows = Array.from({ length: 700 }, (_, length) => ['x'.repeat(length), '語\t'.repeat(length)]);
  expect(decodeBlock(encodeBlock(rows))).toStrictEqual(rows);
});

test('holes and rows without cells are absent cells', () => {
  const sparse = [];
  sparse[1] = 'b';
  expect(decodeBlock(encodeBlock([sparse, []]))).toStrictEqual([[undefined, 'b'], [undefined]]);
});
