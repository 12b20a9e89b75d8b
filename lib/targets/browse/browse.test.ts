import { beforeAll, expect, test } from 'vitest';
import { rawSql } from '@/db/connection';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { loadCatalog } from '../catalog';
import { displayValues } from '../display-values';
import { findRegisteredTable } from '../find-table';
import { listPolicies } from '../policies/list-policies';
import { deletePolicy, savePolicy } from '../policies/save-policy';
import { registerTable } from '../register-table';
import { updateField } from '../update-field';
import { countRecords } from './count-records';
import { pageRecords } from './page-records';
import { readRecord } from './records';
import { saveRecord } from './save-record';
import { suggestRecords } from './suggest-records';

useDatabase("locale 'C' encoding 'UTF8'");

let catalog = {};
const ids = async (request) =>
  (await pageRecords(catalog.person, catalog, { offset: 0, limit: 10, ...request })).records.map(({ id }) =>
    Number(id),
  );
const save = (id, texts, was = {}) =>
  saveRecord(
    'person',
    id,
    Object.entries(texts).map(([field, text]) => ({ field, text, was: was[field] })),
    COMMAND_LINE,
  );
const refusals = async (...given) =>
  (await save(...given)).refusals.map(({ field, message }) => `${field}: ${message}`);

beforeAll(async () => {
  await rawSql().unsafe(`
    create table team (id int primary key, code varchar(3) unique, name text);
    insert into team values (1, 'ZED', 'Accounts'), (2, 'ACC', 'Zoo accounts'), (3, 'NON', null);
    create table person (id serial primary key, name text not null, email text, pay numeric(6, 2) check (pay >= 0), born date,
      team varchar(3) references team (code), friends int[], active boolean not null default true, data json,
      twice int generated always as (id * 2) stored);
    create unique index on person (rowgate.fold_key(email));
    insert into person (name, email, pay, team, friends) values
      ('ida', 'ida@example.test', 10, 'ACC', '{2,99}'), ('Omar 100%', null, 9, 'ZED', null), ('Élodie', null, 10, null, null);
    create table many as select n from generate_series(1, 30000) n; alter table many add primary key (n); analyze many;`);
  for (const name of ['person', 'many']) await registerTable(name, COMMAND_LINE);
  await updateField('person', 'friends', { listOf: 'person', mandatory: false, protected: false }, COMMAND_LINE);
  catalog = await loadCatalog();
});

test('records are searched in any case, sorted by what is shown, and paged without a count', async () => {
  expect(await ids({ q: 'IDA@' })).toEqual([1]);
  expect(await ids({ q: 'éLO' })).toEqual([3]);
  expect(await ids({ q: '%' })).toEqual([2]);
  expect(await ids({ q: '9.00' })).toEqual([2]);
  expect(await ids({ sort: 'name' })).toEqual([1, 2, 3]);
  expect(await ids({ sort: 'pay', desc: true })).toEqual([3, 1, 2]);
  expect(await ids({ sort: 'team' })).toEqual([2, 1, 3]);
  expect(await ids({ sort: 'data' })).toEqual([1, 2, 3]);
  const page = await pageRecords(catalog.many, catalog, { offset: 8, limit: 3, q: '1' });
  expect(page).toMatchObject({ records: [{ id: '17' }, { id: '18' }, { id: '19' }], hasMore: true });
  expect(await countRecords(catalog.person)).toEqual({ count: 3, exact: true });
  expect((await countRecords(catalog.many)).exact).toBe(false);
});

test('references are shown and suggested by their display field', async () => {
  const { links } = await readRecord(catalog.person, '1', catalog);
  expect(links.flat()).toEqual([
    { key: 'ACC', id: '2', text: 'Zoo accounts' },
    { key: '2', id: '2', text: 'Omar 100%' },
    { key: '99', id: '', text: '99' },
  ]);
  expect([...(await displayValues(catalog.team, ['NON', 'ACCOUNT', null], 'code'))]).toEqual([
    ['NON', { id: '3', text: '3' }],
  ]);
  expect((await suggestRecords('person', 'team', 'ACCOUNTS')).map(({ key }) => key)).toEqual(['ZED', 'ACC']);
  expect(await suggestRecords('person', 'team', '')).toHaveLength(3);
  for (const id of ['7', 'x', '99999999999', '1.0', '1 000', '']) {
    await expect(readRecord(catalog.person, id, catalog)).rejects.toMatchObject({ code: 'not_found' });
  }
});

test('typed values are read as an import reads them, and defaults apply', async () => {
  const { id } = await save(null, {
    name: ' Lin ',
    pay: '1,200.5',
    born: '31 Jan 1990',
    active: '',
    friends: '{1}',
    data: '{"a": 1}',
  });
  expect(await lines(`select name, pay, born, active, friends, data from person where id = ${id}`)).toEqual([
    'Lin|1200.50|1990-01-31|t|{1}|{"a": 1}',
  ]);
});

test('each refusal names its field, in plain words', async () => {
  expect(await refusals(null, { pay: 'ten', born: '01/02/1990', team: 'XYZ' })).toEqual([
    'name: Fill this in: it is mandatory.',
    'pay: “ten” is not a number.',
    expect.stringMatching(/^born: “01\/02\/1990” could be .*1990\.$/),
    'team: “XYZ” is not a record of team. Pick another.',
  ]);
  expect(await refusals('2', { email: 'IDA@example.test' })).toEqual([expect.stringMatching(/^email: Another record/)]);
  expect(await refusals('2', { pay: '-1' }, { pay: '9.00' })).toEqual([expect.stringMatching(/^pay: .*pay >= 0/)]);
  await expect(save('2', { twice: '1' })).rejects.toThrow('cannot be set by hand');
});

test('of two edits of one field, the later is told; other fields are left alone', async () => {
  const both = await Promise.all(['A', 'B'].map((name) => save('3', { name }, { name: 'Élodie' })));
  const [stored] = await lines('select name from person where id = 3');
  expect(both.filter(({ saved }) => !saved)).toMatchObject([{ current: [{ field: 'name', value: stored }] }]);
  expect((await save('3', { pay: '' }, { pay: '10.00' })).saved).toBe(true);
  expect(await lines('select name, pay from person where id = 3')).toEqual([`${stored}|∅`]);
});

test('data policies hold for edits, judged with defaults and through references', async () => {
  const policy = {
    name: 'Staff',
    condition: 'active=true^team.name=accounts',
    mandatory: ['born'],
    readOnly: ['pay'],
    appliesToImports: false,
    active: true,
  };
  await expect(savePolicy('person', { ...policy, condition: 'activ=true' }, COMMAND_LINE)).rejects.toThrow('"activ"');
  const id = await savePolicy('person', policy, COMMAND_LINE);
  expect(await refusals(null, { name: 'Nia', team: 'ZED' })).toEqual([expect.stringContaining('makes born mandatory')]);
  expect(await lines(`select count(*) from person where name = 'Nia'`)).toEqual(['0']);
  expect((await save(null, { name: 'Nia', team: 'ACC' })).saved).toBe(true);
  expect(await refusals('2', { born: '2000-01-01', pay: '8' }, { pay: '9.00' })).toEqual([
    expect.stringContaining('Leave it as “9.00”'),
  ]);

  await lines('alter table person drop born');
  await expect(save(null, { name: 'Nia' })).rejects.toThrow('Correct the data policy “Staff”');
  const now = await loadCatalog();
  expect((await listPolicies(findRegisteredTable(now, 'person'), now))[0].problem).toContain('"born"');
  await savePolicy('person', { ...policy, id, active: false }, COMMAND_LINE);
  expect((await save(null, { name: 'Nia' })).saved).toBe(true);
  await deletePolicy('person', id, COMMAND_LINE);
  expect(await lines('select count(*) from rowgate.data_policy')).toEqual(['0']);
});
