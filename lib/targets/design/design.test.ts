import { expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { stageCells } from '@/lib/staging/testing/stage';
import { loadCatalog } from '../catalog';
import { findColumn } from '../find-table';
import { listTables } from '../list-tables';
import { registerTable } from '../register-table';
import { unregisterTable } from '../unregister-table';
import { updateField } from '../update-field';
import { updateTable } from '../update-table';
import { addField } from './add-field';
import { createTable } from './create-table';
import { proposeTable } from './propose-table';
import { fieldDesignSchema, fieldSettingsSchema, tableDesignSchema } from './schema';
import { TypeGuesser } from './type-guesser';

useDatabase();

const create = (name, fields) => createTable(tableDesignSchema.parse({ name, label: name, fields }), COMMAND_LINE);
const add = (table, field) => addField(table, fieldDesignSchema.parse(field), COMMAND_LINE);
const set = (table, field, settings) => updateField(table, field, fieldSettingsSchema.parse(settings), COMMAND_LINE);
const column = async (table, name) => findColumn((await loadCatalog())[table], name);
const choices = (...values) => values.map((value) => ({ value, label: value.toUpperCase() }));

test.each([
  ['integer', ['1', '', '-20', ' 0 ']],
  ['integer', ['1', '0']],
  ['decimal', ['10.00', '3']],
  ['decimal', ['1.234,50', '0,5']],
  [
    'decimal',
    [
      { type: 'number', text: '0.5' },
      { type: 'error', text: '#N/A' },
    ],
  ],
  ['boolean', ['Yes', 'no', '1']],
  ['date', ['31/01/2024', '01/02/2024', '2024-03-01']],
  ['datetime', ['2024-01-31', '2024-01-31T00:00:00Z']],
  ['datetime', ['01/31/2024 14:30']],
  ['text', ['417', '00417']],
  ['text', ['9007199254740993']],
  ['text', ['41e2', '4100']],
  ['text', ['+4915550100']],
  ['text', ['555 123 456']],
  ['text', ['192.168.100.200']],
  ['text', ['31/01/2024', '01/31/2024']],
  ['text', ['1.5', '1,5']],
  ['text', ['F', 'f']],
  ['text', ['', ' ']],
])('proposes %s for %j', (type, cells) => {
  const guesser = new TypeGuesser();
  for (const cell of cells) guesser.add(cell);
  expect(guesser.result()).toBe(type);
});

test('a proposal fits every row, and can be created whatever the headers are', async () => {
  const labels = ['id', 'sys_id', 'xmin', '2024', 'zip', 'late', 'order', '名'.repeat(40), `${'名'.repeat(40)}前`];
  const rows = Array.from({ length: 12_000 }, (_, n) => [`${n}`, 'a', 'a', '1', '10115', n < 11_999 ? '1' : '007']);
  const proposal = await proposeTable(await stageCells(labels, rows));
  expect(proposal.fields.slice(0, 6).map(({ name, type }) => `${name} ${type}`)).toEqual([
    'id integer',
    'source_sys_id text',
    'source_xmin text',
    'u_2024 integer',
    'zip text',
    'late text',
  ]);
  const table = await createTable(tableDesignSchema.parse(proposal), COMMAND_LINE).then(
    async (name) => (await loadCatalog())[name],
  );
  expect(table.primaryKey).toBe('sys_id');
  expect(table.columns).toHaveLength(labels.length + 1);
});

test('a designed table has its constraints, indexes and choices', async () => {
  await create('asset', [
    { name: 'tag', type: 'text', unique: true, mandatory: true },
    { name: 'name', type: 'text' },
    { name: 'state', type: 'choice', choices: choices('new', 'old') },
    { name: 'parent', type: 'reference' },
  ]);
  expect((await loadCatalog()).asset.displayColumn).toBe('name');
  expect(await column('asset', 'tag')).toMatchObject({ unique: true, notNull: true, indexed: { folded: true } });
  expect((await column('asset', 'name')).indexed.folded).toBe(true);
  expect((await column('asset', 'state')).choices.values).toEqual(choices('new', 'old'));
  expect((await column('asset', 'parent')).reference).toEqual({ table: 'asset', column: 'sys_id' });
  await lines(`insert into asset (tag) values ('A1')`);
  await expect(lines(`insert into asset (tag) values (' a1')`)).rejects.toThrow('unique');
});

test('what cannot be made is refused, and leaves nothing behind', async () => {
  await expect(create('asset', [{ name: 'a', type: 'text' }])).rejects.toThrow('already has something called asset');
  await expect(create('other', [{ name: 'a', type: 'reference', references: 'rowgate.run' }])).rejects.toThrow(
    'not registered',
  );
  await expect(add('asset', { name: 'tag', type: 'date' })).rejects.toThrow('already has a field');
  await expect(add('asset', { name: 'due', type: 'date', mandatory: true })).rejects.toThrow('Add it as optional');
  expect(() => create('other', [{ name: 'a', type: 'choice', choices: choices('x', 'X') }])).toThrow('listed twice');
  expect(await lines(`select to_regclass('other')`)).toEqual(['∅']);
});

test('an existing table takes new fields, choices and lists of references', async () => {
  await lines('create table site (id uuid primary key, kind varchar(3), assets bigint[], notes text[])');
  await registerTable('site', COMMAND_LINE);
  await add('site', { name: 'part_of', type: 'reference' });
  expect(await column('site', 'part_of')).toMatchObject({ sqlType: 'uuid', reference: { table: 'site' } });

  await set('site', 'kind', { choices: choices('hq', 'lab'), protected: true, mandatory: true });
  await set('site', 'kind', { choices: choices('lab', 'hub'), protected: true, mandatory: true });
  expect(await column('site', 'kind')).toMatchObject({
    protected: true,
    mandatory: true,
    choices: { values: choices('lab', 'hub') },
  });
  await expect(set('site', 'kind', { choices: choices('depot') })).rejects.toThrow('holds 3');
  await set('site', 'kind', { choices: [] });
  expect((await column('site', 'kind')).choices).toBeNull();

  await set('site', 'assets', { listOf: 'asset' });
  expect((await column('site', 'assets')).reference).toEqual({ table: 'asset', column: 'sys_id' });
  await expect(set('site', 'notes', { listOf: 'asset' })).rejects.toThrow('needs an array of bigint');
  await updateTable('site', { label: 'Sites', displayColumn: 'id' }, COMMAND_LINE);
  expect((await loadCatalog()).site).toMatchObject({ label: 'Sites', displayColumn: 'id' });
});

test('unregistering keeps the records, and a dropped table is listed until it is unregistered', async () => {
  await unregisterTable('asset', COMMAND_LINE);
  expect((await column('site', 'assets')).reference).toBeNull();
  expect(await lines('select tag from asset')).toEqual(['A1']);
  await lines('drop table site');
  expect((await listTables()).unusable).toEqual([{ name: 'site', reason: expect.stringContaining('no longer') }]);
  await unregisterTable('site', COMMAND_LINE);
  expect((await listTables()).unusable).toEqual([]);
});

test('a list of references is made with its table, or added later', async () => {
  await create('club', [
    { name: 'name', type: 'text' },
    { name: 'rivals', type: 'list' },
  ]);
  await create('fan', [{ name: 'name', type: 'text' }]);
  await add('fan', { name: 'clubs', type: 'list', references: 'club' });
  for (const list of [await column('club', 'rivals'), await column('fan', 'clubs')]) {
    expect(list).toMatchObject({ sqlType: 'bigint[]', reference: { table: 'club' } });
  }
  expect(() => add('fan', { name: 'only', type: 'list', unique: true })).toThrow('A list cannot be unique');
});
