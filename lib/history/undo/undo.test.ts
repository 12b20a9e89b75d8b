import { describe, expect, test, vi } from 'vitest';
import { connect, rawSql } from '@/db/connection';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { registerTable } from '@/lib/targets/register-table';
import { csv, field, key, numbered, resetTables, runFeed } from '@/lib/transform/testing/run-feed';
import { readRecordUndos } from './read-record-undos';
import { commit, snapshot, undo } from './testing/undo';

useDatabase();

const TABLES = `
  create table team (id serial primary key, name text);
  create table person (id int generated always as identity primary key, code text, name text, email text unique,
    team int references team on delete set null, boss int references person on delete cascade);
  insert into team (name) values ('Red');
  insert into person (code, name, email, team) values ('A', 'Ada', 'a@x', 1), ('B', 'Bo', 'b@x', 1);`;

const FIELDS = {
  name: field('name'),
  email: field('email'),
  team: field('team', 'team', { choiceAction: 'create' }),
  boss: field('boss', 'boss', { referenceField: 'code' }),
};
const mapOf = (header) => ({ target: 'person', fields: header.split(',').map((name) => FIELDS[name] ?? key(name)) });
const load = (header, ...rows) => commit(mapOf(header), header, ...rows);
const execute = (statements) => rawSql().unsafe(statements);
const script = (code) => commit({ ...mapOf('code'), scripts: [{ when: 'onComplete', script: code }] }, 'code', 'B');

/** Checks that undoing what `run` does leaves everything as it was. */
async function roundTrip(run) {
  const before = await snapshot();
  const done = await run();
  expect(await snapshot()).not.toEqual(before);
  const result = await undo(done);
  expect(result.messages).toEqual([]);
  expect(await snapshot()).toEqual(before);
  return result;
}

describe('without conflicts', () => {
  test('counts records, not changes, and happens once', async () => {
    await resetTables(TABLES);
    const run = await load('code,name,team', 'A,One,Blue', 'A,Two,Blue', 'B,Bob,', 'B,Bo,', 'C,Cy,Blue', 'C,Cyd,');
    const after = await snapshot();
    expect(await undo(run, { preview: true })).toMatchObject({ revert: 1, remove: 2, conflicts: 0 });
    expect(await snapshot()).toEqual(after);

    const both = await Promise.allSettled([undo(run), undo(run)]);
    expect(both.find(({ value }) => value).value.reverted).toBe(3);
    expect(both.find(({ reason }) => reason).reason.message).toMatch(/already been undone/);
    expect(await lines('select name, team from person order by id')).toEqual(['Ada|1', 'Bo|1']);
    expect(await lines("select detail from rowgate.audit_entry where action = 'Undid run'")).toEqual([
      '{"reverted": 3, "conflicts": 0}',
    ]);
    expect(await readRecordUndos('person', '1')).toMatchObject([{ runId: run.id, conflict: null }]);
  });

  test('a run that applied nothing is refused', async () => {
    await resetTables(TABLES);
    await expect(undo(await runFeed(csv('code', 'C'), mapOf('code'), { dryRun: true }))).rejects.toThrow(
      /nothing to undo/,
    );
    await expect(undo({ id: 9999 })).rejects.toThrow(/no run 9999/);
    expect((await undo(await load('code,name', 'A,Ada'))).reverted).toBe(0);
  });

  test('records that refer to each other in a cycle go together', async () => {
    await resetTables(TABLES.replace('on delete cascade', 'on delete restrict'));
    await roundTrip(() => load('code,boss', 'C,D', 'D,E', 'E,C', 'A,C', 'F,F'));
  });

  test('unique values that were handed on or swapped go back', async () => {
    await resetTables(TABLES);
    await roundTrip(() => load('code,email,boss', 'A,new@x,C', 'B,a@x,', 'C,b@x,'));
    await roundTrip(() => load('code,email', 'A,spare@x', 'B,a@x', 'A,b@x', 'C,spare@x'));
  });

  test('what a script deleted comes back, with its id and its references', async () => {
    await resetTables(TABLES);
    const result = await roundTrip(() =>
      script(`var p = new GlideRecord('person'); p.get(1); p.name = 'Gone'; p.update(); p.deleteRecord();
        p.initialize(); p.email = 'a@x'; p.insert();`),
    );
    expect(result).toMatchObject({ restore: 1, remove: 1 });
  });

  test('values of every type, under awkward names, go back exactly', async () => {
    await resetTables(`
      create type mood as enum ('up', 'down');
      create table "it's ?" ("i d" text primary key, "n'" numeric, j json, a text[], c char(4), m mood, t timestamptz,
        f float8, b bytea, ok bool, made timestamptz default now(), u uuid default gen_random_uuid(), twice numeric generated always as ("n'" * 2) stored);
      insert into "it's ?" values (E'a\\\\1', 1.50, '{"a" : 1}', '{"x\\ty",NULL}', 'ab', 'up', now(), 0.1, '\\x00ff', true)`);
    const targets = ["n'", 'j', 'a', 'c', 'm', 't', 'f', 'b', 'ok'];
    const map = {
      target: "it's ?",
      fields: [key('u_id', 'i d'), ...targets.map((name, at) => field(`u_c${at}`, name))],
    };
    const values = '2.0,[1],q,z,down,2024-01-31 10:00,1e21,\\x01,no';
    await roundTrip(() => commit(map, `id,${targets.map((_, at) => `c${at}`)}`, `a\\1,${values}`, `b,${values}`));
  });

  test('runs are undone one after another, although a trigger stamps each write', async () => {
    await resetTables(`${TABLES} alter table person add edits int default 0;
      create function stamp() returns trigger language plpgsql as $$ begin new.edits = old.edits + 1; return new; end $$;
      create trigger stamp before update on person for each row execute function stamp()`);
    const first = await load('code,name', 'A,One', 'C,Cy');
    for (const name of ['Two', 'Three']) {
      expect((await undo(await load('code,name', `A,${name}`, `C,${name}`))).kept).toEqual([]);
    }
    expect(await undo(first)).toMatchObject({ reverted: 2, kept: [] });
    expect(await lines('select name from person order by id')).toEqual(['Ada', 'Bo']);
  });

  test('choices that the run made go, unless a record holds them', async () => {
    await resetTables(TABLES);
    await registerTable('person', COMMAND_LINE);
    await execute(
      "insert into rowgate.choice_list (target_table_id, column_name) select id, 'name' from rowgate.target_table",
    );
    const map = { target: 'person', fields: [key('code'), field('name', 'name', { choiceAction: 'create' })] };
    const run = await commit(map, 'code,name', 'C,Used', 'D,Unused');
    await execute("update person set name = 'Used' where code = 'A'");
    await undo(run);
    expect(await lines('select value from rowgate.choice')).toEqual(['Used']);
  });

  test('an unindexed reference is not searched once for each record, and no index is left behind', async () => {
    await resetTables(`${TABLES} create table note (person int references person, body text);
      insert into note select 1, repeat('x', 1000) from generate_series(1, 700)`);
    const run = await load('code', ...numbered(400, (n) => `N${n}`));
    await execute(`create table scans (count int);
      create function count_scans() returns trigger language plpgsql as $$ begin
        insert into scans select seq_scan from pg_stat_xact_user_tables where relname = 'note'; return null; end $$;
      create trigger count_scans after delete on person execute function count_scans()`);
    expect((await undo(run)).reverted).toBe(400);
    expect(Number(await lines('select count from scans'))).toBeLessThan(10);
    expect(await lines("select indexname from pg_indexes where tablename = 'note'")).toEqual([]);
  });
});

describe('conflicts', () => {
  test('later edits and deletes are left alone, and say what changed', async () => {
    await resetTables(TABLES);
    const run = await load('code,name', 'A,One', 'B,Two', 'C,Cy', 'D,Di');
    await execute(
      "update person set name = null where id = 1; update person set email = 'c@x' where id = 3; delete from person where id in (2, 4)",
    );
    expect(await undo(run)).toMatchObject({
      reverted: 0,
      kept: ['person 1 changed', 'person 2 deleted', 'person 3 changed'],
      messages: [expect.stringContaining('from “One” to empty'), expect.anything(), expect.stringContaining('email')],
    });
    expect((await readRecordUndos('person', '3'))[0].conflict).toMatch(/email has changed/);
  });

  test('a kept record keeps all that it leads to, and nothing else', async () => {
    await resetTables(TABLES);
    const run = await load('code,team,boss', 'C,Blue,', 'D,,C', 'E,,D', 'F,Gold,E');
    await execute("update person set name = 'Edited' where code = 'E'");
    const { kept, reverted } = await undo(run);
    expect(kept).toEqual(['person 3 referred_to', 'person 4 referred_to', 'person 5 changed', 'team 2 referred_to']);
    expect(reverted).toBe(2);
    expect(await lines('select code, team, boss from person where id > 2 order by id')).toEqual([
      'C|2|∅',
      'D|∅|3',
      'E|∅|4',
    ]);
  });

  test.each([
    ['a cascade', 'create table other (p int references person on delete cascade)', 'values (3)'],
    ['set null', 'create table other (p int references person on delete set null)', 'values (3)'],
    ['a deferred key', 'create table other (p int references person deferrable initially deferred)', 'values (3)'],
    [
      'a key of two columns',
      `alter table person add unique (code, id);
       create table other (c text, p int, foreign key (c, p) references person (code, id) on delete cascade)`,
      "values ('C', 3)",
    ],
    [
      'a partitioned table',
      `create table other (p int references person on delete cascade) partition by list (p);
       create table rest partition of other default`,
      'values (3)',
    ],
  ])('a reference from an unregistered table keeps its record: %s', async (_, create, values) => {
    await resetTables(TABLES + create);
    const run = await load('code', 'C', 'D');
    await execute(`insert into other ${values}`);
    expect(await undo(run)).toMatchObject({ reverted: 1, kept: ['person 3 referred_to'] });
    expect(await lines('select p from other')).toEqual(['3']);
  });

  test('a list of references keeps its records', async () => {
    await resetTables(`${TABLES} create table crew (id serial primary key, members int[])`);
    const run = await load('code', 'C', 'D');
    await registerTable('crew', COMMAND_LINE);
    await execute(`insert into crew (members) values ('{1,4}');
      insert into rowgate.column_setting (target_table_id, column_name, list_of_table_id)
      select crew.id, 'members', person.id from rowgate.target_table crew, rowgate.target_table person
      where crew.table_name = 'crew' and person.table_name = 'person'`);
    expect((await undo(run)).messages).toEqual(['Record 1 of crew refers to it through members.']);
  });

  test('a key that others now follow is not changed back', async () => {
    await resetTables(`${TABLES} create table mail (email text references person (email) on update cascade)`);
    const run = await load('code,email', 'A,new@x', 'B,bo@x');
    await execute("insert into mail values ('new@x')");
    expect(await undo(run)).toMatchObject({ reverted: 1, kept: ['person 1 referred_to'] });
  });

  test('an earlier reference that is gone keeps the record, and its new one', async () => {
    await resetTables(TABLES);
    const run = await load('code,team', 'A,Blue');
    await execute('delete from team where id = 1');
    expect((await undo(run)).kept).toEqual(['person 1 broken_reference', 'team 2 referred_to']);
  });

  test('what the database refuses is kept whole, with what it refers to', async () => {
    await resetTables(TABLES);
    const run = await load('code,email,team', 'A,new@x,', 'B,bo@x,', 'C,,', 'D,,', 'E,,', 'A,,Blue');
    await execute(`insert into person (email) values ('a@x');
      create function guard() returns trigger language plpgsql as $$ begin
        if old.code = 'C' then raise 'C stays'; end if; return case when old.code <> 'D' then old end; end $$;
      create trigger guard before delete on person for each row execute function guard()`);
    const preview = await undo(run, { preview: true });
    expect(preview.kept).toEqual(['person 1 refused', 'person 3 refused', 'person 4 refused', 'team 2 referred_to']);
    expect(preview.messages.join()).toMatch(/its earlier email, “a@x”.*C stays.*A trigger/);
    expect(await undo(run)).toEqual(preview);
    expect(await lines('select code, email, team from person where id < 6 order by id')).toEqual([
      'A|new@x|2',
      'B|b@x|1',
      'C|∅|∅',
      'D|∅|∅',
    ]);
  });

  test('a value that a kept record holds is not given back to another', async () => {
    await resetTables(TABLES);
    const run = await load('code,email', 'A,new@x', 'B,a@x', 'C,b@x');
    await execute("alter table person add check (email <> 'b@x' or code = 'C')");
    expect(await undo(run)).toMatchObject({ reverted: 1, kept: ['person 1 refused', 'person 2 refused'] });
    expect(await lines('select email from person order by id')).toEqual(['new@x', 'a@x']);
  });

  test('columns that were dropped are passed over, and added ones count once they are set', async () => {
    await resetTables(TABLES);
    const run = await load('code,name,email', 'A,One,new@x', 'B,Two,', 'C,Cy,', 'D,Di,');
    await execute(`alter table person drop name, add level varchar(9) default 'low', add seen timestamptz default now();
      update person set level = 'high' where code = 'D'`);
    expect(await undo(run)).toMatchObject({ reverted: 2, kept: ['person 2 dropped', 'person 4 changed'] });
  });

  test('a dropped table’s records are conflicts, but an unregistered table stops the undo', async () => {
    await resetTables(TABLES);
    const run = await load('code,team', 'C,Blue');
    await execute('delete from rowgate.target_table');
    await expect(undo(run)).rejects.toThrow(/no longer registered/);
    await registerTable('person', COMMAND_LINE);
    await execute('drop table team cascade');
    expect(await undo(run)).toMatchObject({ reverted: 1, kept: ['team 2 dropped'] });
  });

  test('an edit that commits while the undo waits for it is kept', async () => {
    await resetTables(TABLES);
    const run = await load('code,name', 'A,One', 'B,Two');
    const editor = connect(1);
    await editor.unsafe("begin; update person set name = 'By hand' where id = 1");
    const undoing = undo(run);
    const blocked = () =>
      editor`select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))`;
    await vi.waitFor(async () => expect(await blocked()).toHaveLength(1), { timeout: 25_000 });
    await editor.unsafe('commit');
    await editor.end();
    expect((await undoing).kept).toEqual(['person 1 changed']);
    expect(await lines('select name from person order by id')).toEqual(['By hand', 'Bo']);
  });
});
