import { expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { createDataSource } from './data-sources';
import { getImportSet } from './import-sets';
import { readRows } from './read-rows';
import { stageRows } from './stage-rows';
import { batchesOf, columnsNamed, emptySet, stageCells } from './testing/stage';

useDatabase();

const numbered = (count) => Array.from({ length: count }, (_, index) => [`${index + 1}`]);
const feedOf = (batches) => async () => ({ columns: columnsNamed('Id'), positional: true, batches });
const blocksOf = (set) =>
  lines(`select first_row, row_count from rowgate.staged_block where import_set_id = ${set.id} order by 1`);

test('rows are stored in blocks and read back by number, with their lines', async () => {
  const set = await stageCells(['Id'], numbered(9000));
  expect(set).toMatchObject({ state: 'loaded', rowCount: 9000, addedColumns: ['u_id'] });
  expect(await blocksOf(set)).toEqual(['1|4000', '4001|4000', '8001|1000']);
  expect(await readRows(set.id, [9000, 0, 4000, 9001, 4001, 1])).toEqual(
    [9000, 4000, 4001, 1].map((row) => ({ row, line: row + 1, cells: [`${row}`] })),
  );
});

test('a block whose only row is one empty cell is read back', async () => {
  const set = await stageCells(['Id'], [['']]);
  expect(await readRows(set.id, [1])).toEqual([{ row: 1, line: 2, cells: [''] }]);
});

test('wide rows make smaller blocks', async () => {
  const set = await stageCells(['Note'], Array(5).fill(['x'.repeat(400_000)]));
  expect(await blocksOf(set)).toEqual(['1|3', '4|2']);
});

test('a test load stops reading after 20 rows', async () => {
  async function* batches() {
    yield* batchesOf(numbered(21), 7);
    throw new Error('Read too far.');
  }
  const set = await emptySet(undefined, true);
  expect(await stageRows(set.id, feedOf(batches()))).toMatchObject({ state: 'loaded', rowCount: 20, fileHash: null });
});

test.each([
  [new RowgateError('invalid', 'Line 9002 ends inside a quoted value.'), /Line 9002/],
  [new Error('secret detail'), /^The load stopped unexpectedly/],
])('a failed load leaves no rows and no columns, and says why', async (error, message) => {
  async function* batches() {
    yield* batchesOf(numbered(9000));
    throw error;
  }
  const set = await emptySet();
  await expect(stageRows(set.id, feedOf(batches()))).rejects.toBe(error);
  expect(await getImportSet(set.id)).toMatchObject({
    state: 'failed',
    rowCount: 0,
    message: expect.stringMatching(message),
  });
  expect(await blocksOf(set)).toEqual([]);
  expect(await lines(`select columns from rowgate.staging_table where id = ${set.stagingTableId}`)).toEqual(['[]']);
});

test('a feed with no rows fails', async () => {
  await expect(stageCells(['Id'], [])).rejects.toThrow('has no rows');
});

test('two workers given the same set stage it once', async () => {
  const set = await emptySet();
  const both = await Promise.all([1, 2].map(() => stageRows(set.id, feedOf(batchesOf(numbered(5000))))));
  expect(both.map(({ state }) => state)).toEqual(['loaded', 'loaded']);
  expect(await blocksOf(set)).toEqual(['1|4000', '4001|1000']);
});

test('loads at the same time add each new column once', async () => {
  const source = await createDataSource('parallel', COMMAND_LINE);
  const own = Array.from({ length: 15 }, (_, index) => `own${index}`);
  await Promise.all(own.map((label) => stageCells(['Id', label], [['1', '2']], source)));
  const names = await lines(
    `select jsonb_array_elements(columns) ->> 'label' from rowgate.staging_table where id = ${source.stagingTableId}`,
  );
  expect(names.toSorted()).toEqual(['Id', ...own].toSorted());
});
