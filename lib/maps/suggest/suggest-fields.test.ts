import { beforeAll, expect, it } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { memoryFile } from '@/lib/formats/memory-file';
import { ensureDataSource } from '@/lib/staging/data-sources';
import { stageFile } from '@/lib/staging/stage-file';
import { registerTable } from '@/lib/targets/register-table';
import { columnValues } from '../column-values';
import { compactMap, MAP_DEFAULTS } from '../map-file';
import { rankTargets } from './rank-targets';
import { suggestFields, suggestSettings } from './suggest-fields';

useDatabase();

beforeAll(async () => {
  await lines(`
    create table department (id serial primary key, code text unique, name text not null);
    insert into department (code, name) values ('FIN', 'Finance'), ('OPS', 'Operations');
    create table person (
      id serial primary key, employee_number text, email text, name text, postal_code text,
      department int references department, manager int references person, start_date date,
      salary numeric(12, 2), active boolean, shout text generated always as (upper(name)) stored);
    insert into person (employee_number, name) values ('E1', 'Ida Voss'), ('E2', 'Omar Teal'), ('E3', 'Lin Abara');
    create table unregistered (id serial primary key)`);
  for (const table of ['department', 'person']) await registerTable(table, COMMAND_LINE);
});

async function stage(...rows) {
  const { id } = await ensureDataSource('feed', COMMAND_LINE);
  const file = memoryFile('feed.csv', Buffer.from(rows.join('\n')));
  return stageFile({ dataSourceId: id, file, options: { delimiter: ';', headerRow: 1 }, actor: COMMAND_LINE });
}

async function proposed(...rows) {
  const fields = await suggestFields((await stage(...rows)).id, 'person');
  return compactMap({ ...MAP_DEFAULTS, fields }).fields;
}

it('proposes a whole HR map from names and values', async () => {
  expect(
    await proposed(
      'Emp #;E-mail;Full Name;Dept;Reports to;Hire date;Pay;Status;Notes',
      'E7;nia@example.test;Nia Holt;FIN;E8;05/06/2021;1.200;Active;',
      'E8;ola@example.test;Ola Brandt;OPS;;23/04/1988;3.250,75;Terminated;Left',
    ),
  ).toEqual([
    { source: 'u_emp__', target: 'employee_number', coalesce: true },
    { source: 'u_e_mail', target: 'email' },
    { source: 'u_full_name', target: 'name' },
    { source: 'u_dept', target: 'department', referenceField: 'code' },
    { source: 'u_reports_to', target: 'manager', referenceField: 'employee_number', hierarchy: true },
    { source: 'u_hire_date', target: 'start_date', dateFormat: 'dd/MM/yyyy' },
    { source: 'u_pay', target: 'salary', decimalSeparator: ',' },
    { source: 'u_status', target: 'active', values: { Active: 'true', Terminated: 'false' } },
  ]);
});

it('recognises a column by its values alone', async () => {
  expect(await proposed('Pernr;Other', 'E3;x', 'E1;y', 'E2;z')).toEqual([
    { source: 'u_pernr', target: 'employee_number', coalesce: true },
  ]);
});

it('never takes a file’s numbers for a table’s own serial ids', async () => {
  expect(await proposed('id;Department ID', '1;2', '2;1')).toEqual([
    { source: 'u_department_id', target: 'department' },
  ]);
  expect(await proposed('id;Other', 'E8;x', 'E9;y')).toEqual([
    { source: 'u_id', target: 'employee_number', coalesce: true },
  ]);
});

it('proposes no key that is distinct only by chance, or that repeats', async () => {
  const fields = await proposed('Name;Zip;Employee number', 'Nia Holt;1010;E7', 'Ola Brandt;2020;E7');
  expect(fields.map(({ target, coalesce }) => [target, coalesce])).toEqual([
    ['name', undefined],
    ['postal_code', undefined],
    ['employee_number', undefined],
  ]);
});

it('leaves ties, misfits, computed fields and ambiguous formats to a person', async () => {
  expect(await proposed('Dept name;Dept code;Pay;Shout;Start date', 'Finance;FIN;monthly;X;05/06/2021')).toEqual([
    { source: 'u_start_date', target: 'start_date' },
  ]);
});

it('proposes settings for a pair that a person made', async () => {
  const set = await stage('Unit;Other', 'ops;x');
  const field = await suggestSettings(set.id, 'person', [{ source: 'Unit', target: 'department' }], 'department');
  expect(field.referenceField).toBe('code');
});

it('ranks the targets by how well they fit', async () => {
  expect(await rankTargets(await stage('Name;Email', 'Nia Holt;nia@example.test'))).toEqual([
    { name: 'person', matchingColumns: 2 },
    { name: 'department', matchingColumns: 1 },
    { name: 'unregistered', matchingColumns: null },
  ]);
});

it('lists a column’s values, the commonest first', async () => {
  const set = await stage('Id;Status', '1;T', '2;A', '3; a ', '4;');
  expect((await columnValues(set.id, 'u_status')).values).toEqual([
    { text: 'A', count: 2 },
    { text: 'T', count: 1 },
  ]);
});
