import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { pageRows } from './page-rows';
import { COLUMN_TESTS } from './row-filter';
import { anyCell, awkwardText } from './testing/cells';
import { stageCells } from './testing/stage';
import { cellText } from './types';

useDatabase();

const NAMES = ['u_a', 'u_b', 'u_c', 'u_not_in_this_set'];
const fold = (text) => Array.from(text, (letter) => letter.toLowerCase().replace('i̇', 'İ')).join('');
const contains = (text, needle) => fold(text).includes(fold(needle));

function passesNaively(cells, filter) {
  const tests = {
    contains,
    is: (text, value) => text === value,
    empty: (text) => /^\s*$/.test(text),
    filled: (text) => /\S/.test(text),
  };
  return (
    cells.some((cell) => contains(cellText(cell), filter.search)) &&
    filter.columns.every(({ column, test, value }) =>
      tests[test](column === NAMES[3] ? '' : cellText(cells[NAMES.indexOf(column)]), value),
    )
  );
}

test('pages, filters and searches agree with a naive reading of the rows', async () => {
  const rows = fc.sample(fc.array(anyCell, { minLength: 1, maxLength: 4 }), { seed: 2, numRuns: 9000 });
  const set = await stageCells(['A', 'B', 'C'], rows);
  const needle = awkwardText.map((text) => Array.from(text).slice(0, 2).join(''));
  const columnFilter = fc.record({
    column: fc.constantFrom(...NAMES),
    test: fc.constantFrom(...COLUMN_TESTS),
    value: needle,
  });
  const anyFilter = fc.record({ search: needle, columns: fc.array(columnFilter, { maxLength: 2 }) });
  await fc.assert(
    fc.asyncProperty(anyFilter, fc.integer({ min: 0, max: 110 }), async (filter, percent) => {
      const all = rows.map((cells, index) => ({ row: index + 1, line: index + 2, cells }));
      const passing = all.filter(({ cells }) => passesNaively(cells, filter));
      const offset = Math.floor((passing.length * percent) / 100);
      expect(await pageRows(set, filter, offset, 50)).toEqual({
        total: passing.length,
        rows: passing.slice(offset, offset + 50),
      });
    }),
    { seed: 3, numRuns: 120 },
  );
});

test('a search finds an accent however it is stored', async () => {
  const set = await stageCells(['Name'], [['Zoe\u0308'], ['ZOË'], ['Zoe']]);
  expect((await pageRows(set, { search: 'zoë', columns: [] }, 0, 10)).rows.map(({ row }) => row)).toEqual([1, 2]);
});
