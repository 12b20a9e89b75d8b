import { expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { createDataSource, ensureDataSource, getDataSource, renameDataSource } from './data-sources';

useDatabase();

test('callers that ask for the same new source at once get one source and one staging table', async () => {
  const sources = await Promise.all(Array.from({ length: 12 }, () => ensureDataSource('HR feed', COMMAND_LINE)));
  expect(new Set(sources.map((source) => source.id)).size).toBe(1);
  expect(await lines(`select name from rowgate.staging_table where label = 'HR feed'`)).toEqual(['u_hr_feed']);
});

test('names that give the same table name get tables of their own', async () => {
  await ensureDataSource('a-b', COMMAND_LINE);
  await ensureDataSource('A B', COMMAND_LINE);
  await createDataSource('A B', COMMAND_LINE);
  expect(await lines(`select name, label from rowgate.staging_table where name like 'u_a_b%' order by id`)).toEqual([
    'u_a_b|a-b',
    'u_a_b_2|A B',
    'u_a_b_2_2|A B (2)',
  ]);
});

test('a source for a given staging table never loads into another', async () => {
  await ensureDataSource('taken', COMMAND_LINE);
  const { stagingTableId } = await ensureDataSource('other', COMMAND_LINE);
  const source = await ensureDataSource('taken', COMMAND_LINE, stagingTableId);
  expect(source).toMatchObject({ name: 'taken (2)', stagingTableId });
  expect(await ensureDataSource('taken', COMMAND_LINE, stagingTableId)).toEqual(source);
});

test('renaming refuses a blank name and one that is taken', async () => {
  await ensureDataSource('first', COMMAND_LINE);
  const { id } = await ensureDataSource('second', COMMAND_LINE);
  await expect(renameDataSource(id, ' ', COMMAND_LINE)).rejects.toThrow('Give the data source a name');
  await expect(renameDataSource(id, 'first', COMMAND_LINE)).rejects.toThrow('Another data source');
  await renameDataSource(id, ' third ', COMMAND_LINE);
  expect((await getDataSource(id)).name).toBe('third');
  expect(await lines("select label from rowgate.staging_table where name = 'u_second'")).toEqual(['third']);
});
