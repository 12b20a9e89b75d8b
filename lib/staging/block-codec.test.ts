import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeBlock, encodeBlock } from './block-codec';
import { anyCell } from './testing/cells';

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

test('holes and rows without cells are absent cells', () => {
  const sparse = [];
  sparse[1] = 'b';
  expect(decodeBlock(encodeBlock([sparse, []]))).toStrictEqual([[undefined, 'b'], [undefined]]);
});
