import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Watermark } from '../types';
import { type TextRow, WatermarkTracker } from './watermark';

test('every row is delivered exactly once, however writes and loads interleave', () => {
  const write = fc.record({ name: fc.constantFrom('a', 'b'), tick: fc.constantFrom(0, 0, 1, null) });
  const property = fc.property(fc.array(fc.array(write)), (nights) => {
    const table: TextRow[] = [['first', '0']];
    const delivered: TextRow[] = [];
    let watermark: Watermark | undefined;
    let clock = 0;
    for (const writes of [[], ...nights]) {
      for (const { name, tick } of writes) {
        clock += tick ?? 0;
        table.push([name, tick === null ? null : String(clock)]);
      }
      const from = Number(watermark?.value ?? 0);
      const tracker = new WatermarkTracker(1, watermark);
      delivered.push(...table.filter((row) => (row[1] === null || Number(row[1]) >= from) && tracker.add(row)));
      watermark = tracker.result();
    }
    expect(delivered.toSorted()).toEqual(table.toSorted());
  });
  fc.assert(property, { seed: 6 });
});
