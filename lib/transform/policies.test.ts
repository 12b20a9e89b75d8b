import { beforeEach, expect, test } from 'vitest';
import { rawSql } from '@/db/connection';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { memoryFile } from '@/lib/formats/memory-file';
import { readOutcomesOfRows } from '@/lib/history/read-outcomes';
import { parseMap } from '@/lib/maps/parse-map';
import { savePolicy } from '@/lib/targets/policies/save-policy';
import { registerTable } from '@/lib/targets/register-table';
import { updateField } from '@/lib/targets/update-field';
import { importFile } from './import-file';

useDatabase();

beforeEach(async () => {
  await rawSql().unsafe(`
    drop table if exists person, team; delete from rowgate.target_table;
    create table team (id serial primary key, name text, code text);
    create table person (id serial primary key, name text, email text, pay numeric, active boolean default true,
      team int references team, boss int references person);
    insert into team (name) values ('Finance'), ('IT');
    insert into person (name, email, pay, team) values ('Ida', 'ida@example.test', 10.5, 1);`);
  for (const table of ['person', 'team']) await registerTable(table, COMMAND_LINE);
});

const DEFAULTS = { name: 'Rule', condition: '', mandatory: [], readOnly: [], appliesToImports: true, active: true };
const policy = (settings, table = 'person') => savePolicy(table, { ...DEFAULTS, ...settings }, COMMAND_LINE);

/** Loads lines of CSV keyed on their first column, and gives each row's reason or else its state. */
async function load([header, ...rows], options = {}) {
  const fields = header
    .split(',')
    .map((name, at) => ({ source: `u_${name}`, target: name, coalesce: at === 0, ...options[name] }));
  const file = memoryFile('feed.csv', [header, ...rows].join('\n'));
  const map = parseMap({
    name: 'feed',
    target: 'person',
    copyEmptyFields: options.clear,
    scripts: options.scripts,
    fields,
  });
  const { run } = await importFile({ file, map, actor: COMMAND_LINE });
  if (run.status === 'failed') return run.message;
  const outcomes = await readOutcomesOfRows(
    run.id,
    rows.map((_, index) => index + 1),
  );
  return outcomes.map(({ state, reason, flags }) => [reason ?? state, ...flags].join('+'));
}

test('a field is mandatory where the condition holds, judged with defaults and stored values', async () => {
  await policy({ condition: 'active=true^team.name=finance', mandatory: ['email'] });
  expect(await load(['name,team', 'Omar,Finance', 'Lin,IT'])).toEqual(['policy', 'inserted']);
  expect(await load(['name,email', 'Ida,', 'Lin,'], { clear: true })).toEqual(['policy', 'unchanged']);
  expect(await load(['name,team,active', 'Lin,Finance,', 'Omar,Finance,no'])).toEqual(['policy', 'inserted']);
});

test('a read-only field may be set on insert and respelt, but not changed', async () => {
  await policy({ readOnly: ['pay'] });
  expect(await load(['name,pay,email', 'Ida,10.50,a', 'Omar,1,b', 'Omar,2,b'])).toEqual([
    'updated',
    'inserted',
    'policy+repeated_key',
  ]);
});

test('a condition sees what earlier rows wrote', async () => {
  await policy({ condition: 'boss.active=false', mandatory: ['email'] });
  const rows = ['name,boss,active', 'Omar,Ida,', 'Ida,,no', 'Lin,Ida,'];
  expect(await load(rows)).toEqual(['inserted', 'updated', 'policy']);
});

test('a link to a later row counts as given, and as part of the insert', async () => {
  await policy({ mandatory: ['boss'], readOnly: ['boss'] });
  expect(await load(['name,boss', 'Omar,Lin', 'Lin,Ida', 'Nia,'])).toEqual(['inserted', 'inserted', 'policy']);
  expect(await lines('select p.name, b.name from person p join person b on b.id = p.boss order by 1')).toEqual([
    'Lin|Ida',
    'Omar|Lin',
  ]);
});

test('a record made for an unknown reference obeys its own table’s policies', async () => {
  await policy({ mandatory: ['code'] }, 'team');
  expect(await load(['name,team', 'Omar,Legal'], { team: { choiceAction: 'create' } })).toEqual(['policy']);
  expect(await lines('select count(*) from team')).toEqual(['2']);
});

test('a script’s write throws if it breaks a policy or touches a protected field', async () => {
  await policy({ mandatory: ['code'] }, 'team');
  await updateField('team', 'name', { protected: true, mandatory: false, listOf: null }, COMMAND_LINE);
  const script = `var team = new GlideRecord('team'); team.initialize();
    if (source.u_name != 'Omar') team.code = source.u_name;
    if (source.u_name == 'Lin') team.name = 'Legal';
    team.insert();`;
  const outcomes = await load(['name', 'Omar', 'Lin', 'Nia'], { scripts: [{ when: 'onBefore', script }] });
  expect(outcomes).toEqual(['script', 'script', 'inserted']);
  expect(await lines('select code from team where id > 2')).toEqual(['Nia']);
});

test('a policy can leave imports alone, and one that no longer fits fails the run by name', async () => {
  const id = await policy({ mandatory: ['email'], appliesToImports: false });
  expect(await load(['name', 'Omar'])).toEqual(['inserted']);
  await policy({ id, mandatory: ['email'] });
  await lines('alter table person drop email');
  expect(await load(['name', 'Lin'])).toContain('data policy “Rule”');
});

test('no map may write a protected field', async () => {
  await updateField('person', 'pay', { protected: true, mandatory: false, listOf: null }, COMMAND_LINE);
  expect(await load(['name,pay', 'Ida,1'])).toContain('protected');
  expect(await lines('select pay from person')).toEqual(['10.5']);
});
