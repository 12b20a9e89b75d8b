import { beforeAll, expect, test } from 'vitest';
import { rawSql } from '@/db/connection';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { loadCatalog } from './catalog';
import { createKeyIndex } from './create-key-index';
import { findColumn } from './find-table';
import { hasKeyIndex } from './key-index';
import { registerTable } from './register-table';

useDatabase();

const index = (table, ...columns) => createKeyIndex(table, columns, COMMAND_LINE);
const isIndexed = async (table, name) => hasKeyIndex(findColumn((await loadCatalog())[table], name));
const validity = (table) =>
  lines(`select indisvalid from pg_index where indrelid = '${table}'::regclass and not indisprimary`);

beforeAll(async () => {
  await rawSql().unsafe(`
    create table person (id serial primary key, "E mail" varchar(40), born date, data point);
    create table shift (id int primary key, code text) partition by range (id);
    create table shift_1 partition of shift for values from (0) to (10);
    create table shift_2 partition of shift for values from (10) to (20) partition by range (id);
    create table shift_2a partition of shift_2 for values from (10) to (20);`);
  for (const name of ['person', 'shift']) await registerTable(name, COMMAND_LINE);
});

test('writers carry on during a build, and one that is cut off is cleaned up by the next', async () => {
  const builder = `select pid from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  await rawSql()
    .begin(async (writer) => {
      await writer`insert into person default values`;
      const build = index('person', 'E mail').catch((error) => error.message);
      await expect.poll(() => lines(builder), { timeout: 20_000 }).toHaveLength(1);
      await lines('insert into person default values');
      await expect(index('person', 'born')).rejects.toThrow('is being built');
      await lines(`select pg_terminate_backend(pid) from (${builder}) own`);
      // The build cannot finish tidying up until this transaction has ended.
      return [build];
    })
    .then(async ([build]) => expect(await build).toContain('could not build'));
  expect(await isIndexed('person', 'E mail')).toBe(false);

  await index('person', 'E mail');
  await index('person', 'E mail');
  expect(await isIndexed('person', 'E mail')).toBe(true);
  expect(await validity('person')).toEqual(['t']);
});

test('a key of several fields gets one index, and a type that cannot be indexed a reason', async () => {
  await index('person', 'born', 'E mail');
  await index('person', 'born', 'E mail');
  await expect(index('person', 'data')).rejects.toThrow('can be indexed as keys');
  expect(await validity('person')).toEqual(['t', 't']);
});

test('a partitioned table is indexed through its partitions', async () => {
  await index('shift', 'code');
  expect(await isIndexed('shift', 'code')).toBe(true);
  expect(await validity('shift_2a')).toEqual(['t']);
});
