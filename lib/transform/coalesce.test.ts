import { describe, expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { csv, field, key, resetTables, runFeed } from './testing/run-feed';

useDatabase("locale 'C' encoding 'UTF8'");

const BY_COMMAS = { readOptions: { delimiter: ',' } };

describe.each(['probe', 'scan'])('finding records by %s', (findMethod) => {
  const run = (text, map) => runFeed(text, { target: 'thing', ...map }, { tuning: { findMethod }, approve: true });

  test.each([
    ['text', 'Straße Ä', ' STRAßE a\u0308'],
    ['char(6)', 'ab', 'AB'],
    ['bigint', '9007199254740993', '09007199254740993'],
    ['numeric', '10.50', '10.5'],
    ['numeric(8, 2)', '10.5', '10.5000'],
    ['date', '2024-01-31', '31 Jan 2024'],
    ['timestamptz', '2024-01-31 12:00:00+00', '2024-01-31T13:00:00+01:00'],
    ['time', '09:30:00', '9:30'],
    ['uuid', '0b0e8a52-6f0c-4d5e-8d43-5f1f4f6a7c11', '0B0E8A526F0C4D5E8D435F1F4F6A7C11'],
    ['boolean', 'true', 'Yes'],
    ['inet', '192.0.2.0/24', '192.0.2.0/24'],
  ])('a %s key matches in another spelling', async (type, stored, written) => {
    await resetTables(`create table thing (id serial primary key, code ${type}, name text);
      insert into thing (code) values (null), ('${stored}')`);
    const { states } = await run(csv('code;name', `${written};found`), { fields: [key('code'), field('name')] });
    expect(states).toEqual(['updated']);
    expect(await lines('select id from thing where name is not null')).toEqual(['2']);
  });

  test('tabs, backslashes and wildcards in keys and values are ordinary text', async () => {
    await resetTables('create table thing (id serial primary key, code text, name text)');
    const text = csv('code,name', '"a\tb","x\ny"', 'a\\tb,\\N', 'a%,\b', 'a_,東京');
    const map = { fields: [key('code'), field('name')] };
    expect((await run(text, map)).counts.inserted).toBe(4);
    expect((await run(text, map)).counts.ignored).toBe(4);
    expect(await lines('select name from thing order by id')).toEqual(['x\ny', '\\N', '\b', '東京']);
  });

  test('of several matches, the oldest is updated', async () => {
    await resetTables(`create table thing (id text primary key, code text, name text, sys_created_on timestamptz);
      insert into thing values ('a', 'K', null, null), ('b', 'K', null, '2024-01-02'), ('c', 'k', null, '2024-01-01')`);
    const { outcomes } = await run(csv('code,name', 'k,new'), { fields: [key('code'), field('name')] });
    expect(outcomes[0]).toMatchObject({ state: 'updated', targetId: 'c', otherIds: ['b', 'a'] });
  });

  test('a primary key keeps its spelling, and is never changed', async () => {
    await resetTables(
      "create table thing (code text primary key, name text); insert into thing values ('US', 'States')",
    );
    expect((await run(csv('code,name', 'us,States'), { fields: [key('code'), field('name')] })).states).toEqual([
      'ignored:unchanged',
    ]);
    const { states, outcomes } = await run(csv('code,name', 'USA,States'), { fields: [field('code'), key('name')] });
    expect(states).toEqual(['error:invalid_value']);
    expect(outcomes[0].message).toMatch(/never changes a primary key/);
  });

  test('fallback keys are tried in order, also when the key is blank', async () => {
    await resetTables(`create table thing (id serial primary key, code text, email text, badge text);
      insert into thing (code, email, badge) values ('A', 'a@x', '1'), ('B', 'b@x', '2'), ('C', 'c@x', '3')`);
    const { states, outcomes } = await run(
      csv('code,email,badge', 'A2,A@x,3', ',new@x,2', ',none@x,', 'D,d@x,4', 'A2,a@x,1'),
      {
        fields: [key('code'), field('email'), field('badge')],
        fallbackKeys: ['email', 'badge'],
      },
    );
    expect(states).toEqual([
      'updated+fallback_match',
      'updated+fallback_match',
      'skipped:empty_key',
      'inserted',
      'updated+repeated_key',
    ]);
    expect(outcomes.map(({ matchedOn }) => matchedOn)).toEqual([['email'], ['badge'], null, null, null]);
    expect(await lines('select code, email from thing order by id')).toEqual(['A2|a@x', 'B|new@x', 'C|c@x', 'D|d@x']);
  });

  test('a row lists all of its faults, and an error outranks a skip', async () => {
    await resetTables('create table thing (id serial primary key, code text, size int, name text not null)');
    const { states, outcomes } = await run(csv('code,size,name', ',big,x', 'K,big,'), {
      fields: [key('code'), field('size'), field('name')],
    });
    expect(states).toEqual(['error:invalid_value', 'error:invalid_value']);
    expect(outcomes.map(({ faults }) => faults.map(({ reason }) => reason))).toEqual([
      ['empty_key', 'invalid_value'],
      ['invalid_value', 'mandatory'],
    ]);
    expect(outcomes[1].message).toMatch(/u_size: “big”.*Fill in u_name/);
  });
});

test.each([
  ['inet', '10.0.0.1', '10.0.0.1/32'],
  ['macaddr', '08-00-2B-01-02-03', '0800.2b01.0203'],
  ['interval', '90 minutes', '1:30'],
  ['money', '"1234,5"', '"$1,234.50"'],
])('a key of type %s matches in any of its spellings, and an unreadable one is named', async (type, one, other) => {
  await resetTables(`create table thing (id serial primary key, code ${type})`);
  const run = (...rows) => runFeed(csv('code', ...rows), { target: 'thing', fields: [key('code')] }, BY_COMMAS);
  const first = await run(one, 'nonsense', other);
  expect(first.states).toEqual(['inserted', 'error:invalid_value', 'ignored:unchanged+repeated_key']);
  expect(first.outcomes[1].message).toMatch(/^u_code: “nonsense” is no/);
  expect((await run(one)).states).toEqual(['ignored:unchanged']);
});

test('a blank part of a key finds the record that it inserted with the column’s default', async () => {
  await resetTables("create table thing (id serial primary key, code text, site text default 'HQ')");
  const map = { target: 'thing', fields: [key('code'), key('site', 'site', { coalesceEmpty: true })] };
  await runFeed(csv('code,site', 'A,', 'A,'), map);
  await runFeed(csv('code,site', 'A,'), map);
  expect(await lines('select code || site from thing')).toEqual(['AHQ']);
});

test('an unknown reference in a key is never ignored', async () => {
  await resetTables(`create table site (id serial primary key, name text);
    create table thing (id serial primary key, site int references site, note text); insert into thing (note) values ('old')`);
  const run = (choiceAction, scripts) =>
    runFeed(csv('site,note', 'Nowhere,new'), {
      target: 'thing',
      fields: [key('site', 'site', { choiceAction, coalesceEmpty: true }), field('note')],
      scripts,
    });
  expect((await run('ignore', [])).states).toEqual(['skipped:unknown_reference']);
  const refusing = [{ when: 'onForeignInsert', script: 'ignore = true' }];
  expect((await run('create', refusing)).states).toEqual(['skipped:unknown_reference']);
  expect(await lines('select note from thing')).toEqual(['old']);
});

test('of a crowd of matches the lowest id takes every update, from batch to batch', async () => {
  await resetTables(`create table thing (id numeric(10) primary key, code text, note text);
    insert into thing select n, 'A' from generate_series(9, 700) n`);
  const map = { target: 'thing', fields: [key('code'), field('note')] };
  const run = await runFeed(csv('code,note', 'A,x', 'A,y', 'A,y', 'A,x'), map, {
    approve: true,
    tuning: { batchSize: 1 },
  });
  expect(run.outcomes.map(({ state }) => state)).toEqual(['updated', 'updated', 'ignored', 'updated']);
  expect(await lines('select id || note from thing where note is not null')).toEqual(['9x']);
});
