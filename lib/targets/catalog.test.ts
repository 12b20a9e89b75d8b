import { beforeAll, expect, test } from 'vitest';
import { rawSql } from '@/db/connection';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { loadCatalog } from './catalog';
import { findColumn, findTable } from './find-table';
import { registerTable } from './register-table';

useDatabase();

const register = (name) => registerTable(name, COMMAND_LINE);
let catalog = {};
const column = (name, table = 'person') => findColumn(catalog[table], name);

beforeAll(async () => {
  await rawSql().unsafe(`
    create schema "Odd's";
    create type mood as enum ('low', 'high');
    create domain short as varchar(5) not null default 'x';
    create domain shorter as short;
    create function next_code() returns int stable language sql return 1;
    create table region (code text unique, title text);
    create table "Odd's"."Si""te" (id int primary key, "Co de" varchar(9) unique, region text references region (code))
      ;
    create table shift (id int primary key) partition by range (id);
    create table shift_1 partition of shift for values from (0) to (10);
    create table unrelated (id int primary key);
    create table person (
      id bigint generated always as identity primary key, n serial, gone int, name text, "E mail" varchar(40),
      nick shorter, nicks short[], mood mood, pay numeric(8, 2), round numeric(2, -3), at timestamptz(3) default now(),
      seen timestamp default statement_timestamp(), token uuid default gen_random_uuid(), code int default next_code(),
      twice int generated always as (n * 2) stored, site varchar(9) references "Odd's"."Si""te" ("Co de"),
      shift int references shift, boss bigint references person, own int references rowgate.target_table, span interval,
      unique (name, pay));
    alter table person drop gone;
    create index on person (rowgate.fold_key("E mail"::text), name);
    create index on person (rowgate.fold_key(name)) where pay > 0;
    create unique index on person (token) where pay > 0;
    create view people as select * from person;
    create table pair (a int, b int, primary key (a, b));`);
  await register('person');
  catalog = await loadCatalog();
});

test('reaches registered tables and those they lead to, and no others', () => {
  expect(Object.keys(catalog).sort()).toEqual([`Odd's.Si"te`, 'person', 'region', 'shift']);
  expect(column('site').reference).toEqual({ table: `Odd's.Si"te`, column: 'Co de' });
  expect(column('shift').reference).toEqual({ table: 'shift', column: 'id' });
  expect(column('boss').reference).toEqual({ table: 'person', column: 'id' });
  expect(column('own').reference).toBeNull();
  expect(catalog.region).toMatchObject({ primaryKey: 'code', displayColumn: 'title', registrationId: null });
  expect(catalog[`Odd's.Si"te`].sqlName).toBe(`"Odd's"."Si""te"`);
  expect(() => findTable(catalog, 'constructor')).toThrow('not registered');
});

test('reads types through domains and arrays', () => {
  expect(column('nick')).toMatchObject({ type: { kind: 'text', maxLength: 5 }, notNull: true, volatileDefault: false });
  expect(column('nick').defaultSql).toContain("'x'");
  expect(column('nicks')).toMatchObject({ type: { kind: 'array', element: { maxLength: 5 } }, notNull: false });
  expect(column('mood').choices.values.map((choice) => choice.value)).toEqual(['low', 'high']);
  expect(column('pay').type).toEqual({ kind: 'decimal', precision: 8, scale: 2 });
  expect(column('round').type).toEqual({ kind: 'decimal', precision: 2, scale: -3 });
  expect(column('at').type).toEqual({ kind: 'datetime', zoned: true, precision: 3 });
  expect(column('span').type).toEqual({ kind: 'other' });
});

test('knows which defaults can differ between records', async () => {
  const volatile = catalog.person.columns.filter((each) => each.volatileDefault).map((each) => each.name);
  expect(volatile).toEqual(['id', 'n', 'seen', 'token', 'code']);
  expect(column('id')).toMatchObject({ generated: 'identity', sequence: 'public.person_id_seq' });
  expect(column('n')).toMatchObject({ generated: null, sequence: 'public.person_n_seq' });
  expect(column('twice')).toMatchObject({ generated: 'computed', defaultSql: null });
  expect(await lines(`select ${column('id').defaultSql}`)).toEqual(['1']);
});

test('counts only whole indexes that lead with the column', () => {
  expect(column('E mail').indexed).toEqual({ plain: false, folded: true });
  expect(column('name')).toMatchObject({ unique: false, indexed: { plain: true, folded: false } });
  expect(column('token')).toMatchObject({ unique: false, indexed: { plain: false } });
});

test('refuses what cannot be a target, with the fix', async () => {
  await expect(register('people')).rejects.toThrow('is a view');
  await expect(register('pair')).rejects.toThrow('has 2 columns');
  await expect(register('region')).rejects.toThrow('add column sys_id');
  await expect(register('rowgate.target_table')).rejects.toThrow('never targets');
  await expect(register('pg_catalog.pg_class')).rejects.toThrow('never targets');
  await expect(register('Person')).rejects.toThrow('Did you mean "person"?');
});

test('registers once when asked in parallel, and outlives a dropped table', async () => {
  const names = await Promise.all(['unrelated', 'public.unrelated', 'unrelated'].map(register));
  expect(names).toEqual(['unrelated', 'unrelated', 'unrelated']);
  await rawSql()`drop table unrelated`;
  expect(await loadCatalog()).toEqual(catalog);
});
