import { describe, expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { readChangesOfRows } from '@/lib/history/read-changes';
import { csv, field, key, resetTables, runFeed } from './testing/run-feed';

useDatabase();

const people = (
  name,
) => `create table person (id serial primary key, code text, first text, size int, name text ${name},
  boss int references person)`;
const bosses = () => lines("select p.name || '>' || b.name from person p join person b on b.id = p.boss order by 1");
const FEED = csv('code,first,boss', 'A,Ann,Bob', 'B,Bob,', 'C,Cy,Nobody', 'D,Di,Cy');

describe.each([
  ['a field script', '', [{ target: 'name', script: 'answer = source.u_first' }], []],
  ['the map script', '', [], [{ when: 'map', script: 'target.name = source.u_first' }]],
  ['a generated column', 'generated always as (first) stored', [], []],
])('where %s gives the name that references look up', (_, definition, fields, scripts) => {
  const run = async (choiceAction) => {
    await resetTables(people(definition));
    const boss = field('boss', 'boss', { choiceAction });
    return runFeed(FEED, { target: 'person', fields: [key('code'), field('first'), ...fields, boss], scripts });
  };

  test('a later row is linked, and a name that no row has skips its row', async () => {
    const { id, states, counts } = await run('reject');
    expect(states).toEqual(['inserted', 'inserted', 'skipped:unknown_reference', 'inserted+unresolved_reference']);
    expect(counts).toMatchObject({ inserted: 3, skipped: 1 });
    expect(await bosses()).toEqual(['Ann>Bob']);
    expect(await readChangesOfRows(id, [3])).toEqual([]);
  });

  test('or is ignored', async () => {
    expect((await run('ignore')).states[2]).toBe('inserted+value_ignored');
    expect(await bosses()).toEqual(['Ann>Bob', 'Di>Cy']);
  });
});

test('a scripted name is made only if no row has it, not even one that fails', async () => {
  await resetTables(people(''));
  const name = { target: 'name', script: 'answer = source.u_first' };
  const run = await runFeed(csv('code,first,size,boss', 'A,Ann,,Bob', 'B,Bob,big,', 'C,Cy,,Nobody'), {
    target: 'person',
    fields: [key('code'), name, field('size'), field('boss', 'boss', { choiceAction: 'create' })],
  });
  expect(run.states).toEqual(['inserted+unresolved_reference', 'error:invalid_value', 'inserted+foreign_insert']);
  expect(await bosses()).toEqual(['Cy>Nobody']);
});

test('a link that waits overrules what onBefore set', async () => {
  await resetTables(`${people('')}; insert into person (name) values ('Zed')`);
  await runFeed(csv('name,boss', 'Ann,Bob', 'Bob,'), {
    target: 'person',
    fields: [key('name'), field('boss')],
    scripts: [{ when: 'onBefore', script: "target.boss = 'Zed'" }],
  });
  expect(await bosses()).toEqual(['Ann>Bob', 'Bob>Zed']);
});
