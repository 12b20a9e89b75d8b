import { expect, test } from 'vitest';
import { rawSql } from '@/db/connection';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { saveMap } from '@/lib/maps/save-map';
import { stageCells } from '@/lib/staging/testing/stage';
import { registerTable } from '@/lib/targets/register-table';
import { createRun } from './create-run';
import { executeRun } from './execute-run';
import { csv, field, key, numbered, readRun, resetTables, runFeed } from './testing/run-feed';

useDatabase();

const TREE = 'create table node (id serial primary key, name text, parent int references node)';
const tree = (options) => ({ target: 'node', fields: [key('name'), field('parent', 'parent', options)] });
const parents = () => lines('select node.name, up.name from node left join node up on up.id = node.parent order by 1');

test('one link of a cycle is left empty, and the next run writes nothing', async () => {
  await resetTables(TREE);
  const text = csv('name,parent', 'A,B', 'B,C', 'C,A', 'D,A');
  expect((await runFeed(text, tree({ hierarchy: true }))).states).toEqual([
    'inserted',
    'inserted+reference_cycle',
    'inserted',
    'inserted',
  ]);
  expect(await parents()).toEqual(['A|B', 'B|∅', 'C|A', 'D|A']);
  const versions = await lines('select xmin from node order by id');
  const again = await runFeed(text, tree({ hierarchy: true }));
  expect(again.counts).toMatchObject({ ignored: 4, flagged: 1 });
  expect(await lines('select xmin from node order by id')).toEqual(versions);
});

test('a long chain of forward references is linked', async () => {
  await resetTables(TREE);
  const run = await runFeed(
    csv('name,parent', ...numbered(5000, (n) => `N${n},${n < 5000 ? `N${n + 1}` : ''}`)),
    tree({ hierarchy: true }),
  );
  expect(run.counts).toMatchObject({ inserted: 5000, flagged: 0 });
  expect(await lines('select count(*) from node where parent = id + 1')).toEqual(['4999']);
});

test('a key that includes a waiting reference still gives one record', async () => {
  await resetTables(TREE);
  const map = { target: 'node', fields: [key('name'), key('parent', 'parent', { coalesceEmpty: true })] };
  const run = await runFeed(csv('name,parent', 'Leaf,Root', 'Leaf,Root', 'Root,', 'Leaf,Root'), map);
  expect(run.counts.inserted).toBe(2);
  expect(await parents()).toEqual(['Leaf|Root', 'Root|∅']);
});

test('a forward reference that cannot wait says what to do', async () => {
  await resetTables(`${TREE}; insert into node values (100, 'Top', 100); alter table node alter parent set not null`);
  const { states, outcomes } = await runFeed(csv('name,parent', 'A,B', 'B,Top'), tree());
  expect(states).toEqual(['error:mandatory', 'inserted']);
  expect(outcomes[0].message).toMatch(/not saved yet.*Put its row first/);
});

test('a foreign key may point at another unique column', async () => {
  await resetTables(`create table country (id serial primary key, code text unique, name text);
    insert into country (code, name) values ('NA', 'Namibia');
    create table city (id serial primary key, name text, country text references country (code))`);
  await runFeed(csv('name,country', 'Windhoek,namibia'), { target: 'city', fields: [key('name'), field('country')] });
  expect(await lines('select country from city')).toEqual(['NA']);
});

test('a record made for a row is taken back if the database refuses that row', async () => {
  await resetTables(`create table team (id serial primary key, code text, name text not null);
    create table member (id serial primary key, team int references team, score int check (score > 0))`);
  const fields = [field('team', 'team', { choiceAction: 'create', referenceField: 'code' }), field('score')];
  const run = await runFeed(csv('team,score', 'X,0', 'Y,0', 'y,1'), { target: 'member', fields });
  expect(run.states).toEqual(['error:constraint', 'error:constraint', 'inserted+foreign_insert']);
  expect(await lines('select code, name from team')).toEqual(['y|y']);
});

test('a choice is matched by label, made once, and not kept for a failed row', async () => {
  await resetTables('create table ticket (id serial primary key, state text, score int check (score > 0))');
  await registerTable('ticket', COMMAND_LINE);
  await rawSql()`
    with list as (insert into rowgate.choice_list (target_table_id, column_name) select id, 'state' from rowgate.target_table returning id)
    insert into rowgate.choice (choice_list_id, value, label) select id, 'wip', 'In progress' from list`;
  const fields = [field('state', 'state', { choiceAction: 'create' }), field('score')];
  const run = await runFeed(csv('state,score', 'IN PROGRESS,1', 'Lost,0', 'Done,1', 'done,1'), {
    target: 'ticket',
    fields,
  });
  expect(run.states).toEqual(['inserted', 'error:constraint', 'inserted+foreign_insert', 'inserted']);
  expect(await lines('select state from ticket order by id')).toEqual(['wip', 'Done', 'Done']);
  expect(await lines('select value from rowgate.choice order by id')).toEqual(['wip', 'Done']);
});

test('a reference waits for a later map of the same run', async () => {
  await resetTables(`create table team (id serial primary key, name text);
    create table member (id serial primary key, name text, team int references team)`);
  const set = await stageCells(
    ['name', 'team'],
    [
      ['Ada', 'Red'],
      ['Bo', 'red'],
    ],
  );
  for (const definition of [
    { name: 'members', target: 'member', fields: [key('name'), field('team')] },
    { name: 'teams', target: 'team', fields: [key('team', 'name')] },
  ]) {
    await registerTable(definition.target, COMMAND_LINE);
    await saveMap({ stagingTableId: set.stagingTableId, definition, actor: COMMAND_LINE });
  }
  const id = await createRun({ importSetId: set.id, dryRun: false, origin: 'console', actor: COMMAND_LINE });
  await executeRun(id);
  expect((await readRun(id)).states).toEqual(['inserted', 'inserted', 'inserted', 'updated+repeated_key']);
  expect(await lines('select team from member')).toEqual(['1', '1']);
});
