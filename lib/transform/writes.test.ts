import { expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { readChangesOfRecord, readChangesOfRows } from '@/lib/history/read-changes';
import { csv, field, key, numbered, resetTables, runFeed, TUNINGS } from './testing/run-feed';

useDatabase();

const byCode = (...fields) => ({ target: 'thing', fields: [key('code'), ...fields.map((name) => field(name))] });

test('history holds the whole inserted record, defaults included, and only what an update changed', async () => {
  await resetTables(`create table thing (id uuid primary key default gen_random_uuid(), code text, name text,
    size int default 7, loud text generated always as (upper(name)) stored)`);
  const first = await runFeed(csv('code,name', 'A,one'), byCode('name'));
  const second = await runFeed(csv('code,name', 'A,two'), byCode('name'));
  const [id] = await lines('select id from thing');
  expect(await readChangesOfRecord('thing', id)).toMatchObject([
    { runId: second.id, kind: 'update', row: 1, before: { name: 'one' }, after: { name: 'two' } },
    { runId: first.id, kind: 'insert', row: 1, before: null, after: { id, code: 'A', name: 'one', size: '7' } },
  ]);
});

test('what a trigger stores is what history says, and its refusals fail single rows', async () => {
  await resetTables(`create table thing (id serial primary key, code text, name text not null);
    create function tidy() returns trigger language plpgsql as $$ begin
      if new.name = 'bad' then raise 'no bad names'; end if;
      if new.name = 'drop' then return null; end if;
      new.name = upper(coalesce(new.name, 'unnamed')); return new; end $$;
    create trigger tidy before insert or update on thing for each row execute function tidy()`);
  const text = csv('code,name', 'A,one', 'B,bad', 'C,drop', 'D,');
  const run = await runFeed(text, byCode('name'));
  expect(run.states).toEqual(['inserted', 'error:constraint', 'error:constraint', 'inserted']);
  expect(run.outcomes[1].message).toMatch(/no bad names/);
  expect((await readChangesOfRows(run.id, [1, 4])).map(({ after }) => after.name)).toEqual(['ONE', 'UNNAMED']);
  expect((await runFeed(text, byCode('name'))).states[0]).toBe('ignored:unchanged');
});

test.each(TUNINGS)('a unique value is free only after the row that gave it up (%o)', async (tuning) => {
  await resetTables(`create table thing (id serial primary key, code text, slot int unique);
    insert into thing (code, slot) values ('B', 2), ('A', 1); analyze thing`);
  const run = await runFeed(csv('code,slot', 'A,2', 'B,3', 'C,2', 'D,3'), byCode('slot'), { tuning });
  expect(run.states).toEqual(['error:constraint', 'updated', 'inserted', 'error:constraint']);
  expect(run.outcomes[0].message).toMatch(/already has slot “2”/);
});

test('a deferred constraint fails its row, not the commit', async () => {
  await resetTables(
    'create table thing (id serial primary key, code text, slot int unique deferrable initially deferred)',
  );
  expect((await runFeed(csv('code,slot', 'A,1', 'B,1'), byCode('slot'))).states).toEqual([
    'inserted',
    'error:constraint',
  ]);
});

test('refused rows are found among thousands, in inserts and in updates', async () => {
  await resetTables('create table thing (id serial primary key, code text, size int check (size > 0))');
  const feed = (isBad) => csv('code,size', ...numbered(3000, (n) => `K${n},${isBad(n) ? 0 : n + Number(isBad(97))}`));
  const first = await runFeed(
    feed((n) => n % 250 === 0),
    byCode('size'),
  );
  expect(first.counts).toMatchObject({ inserted: 2988, error: 12 });
  expect(first.outcomes[249].message).toMatch(/size “0” breaks the rule thing_size_check/);
  const second = await runFeed(
    feed((n) => n % 97 === 0),
    byCode('size'),
  );
  expect(second.outcomes.filter(({ state }) => state === 'error').map(({ row }) => row)).toEqual(
    numbered(30, (n) => n * 97),
  );
  expect(second.counts).toMatchObject({ inserted: 12, updated: 2958 });
});

test('a type that only PostgreSQL can judge is never cut to fit', async () => {
  await resetTables('create table thing (id serial primary key, code text, mask bit(2), span interval)');
  await runFeed(csv('code,mask,span', 'A,01,24 hours'), byCode('mask', 'span'));
  const run = await runFeed(
    csv('code,mask,span', 'A,111,', 'A,,24:00:00', 'A,,1440 minutes', 'B,,soon'),
    byCode('mask', 'span'),
  );
  expect(run.outcomes.map(({ reason }) => reason)).toEqual([
    'invalid_value',
    'unchanged',
    'unchanged',
    'invalid_value',
  ]);
});

test('explicit ids move the sequence forward, never back, and only on a commit', async () => {
  await resetTables('create table thing (id int generated always as identity primary key, code text)');
  const map = { target: 'thing', fields: [field('id'), key('code')] };
  const next = () => lines("select nextval('thing_id_seq')");
  await runFeed(csv('id,code', '500,A'), map, { dryRun: true });
  expect(await next()).toEqual(['1']);
  expect((await runFeed(csv('id,code', '2,A', ',B', '50,C', ',D'), map)).counts.inserted).toBe(4);
  expect(await lines('select id from thing order by code')).toEqual(['2', '3', '50', '51']);
  await runFeed(csv('id,code', '10,E'), map);
  expect(await next()).toEqual(['52']);
});

test('a partitioned table is loaded like any other', async () => {
  await resetTables(`create table thing (id serial primary key, code text, name text) partition by hash (id);
    create table even partition of thing for values with (modulus 2, remainder 0);
    create table odd partition of thing for values with (modulus 2, remainder 1)`);
  await runFeed(csv('code,name', 'A,1', 'B,1'), byCode('name'));
  const run = await runFeed(csv('code,name', 'A,2', 'B,2'), byCode('name'), { tuning: { findMethod: 'scan' } });
  expect(run.states).toEqual(['updated', 'updated']);
});

test.each(['', 'default 0'])('a record whose id a trigger makes is known by that id (%s)', async (fallback) => {
  await resetTables(`create table thing (id int primary key ${fallback}, code text, size int check (size > 0));
    create sequence ids;
    create function number() returns trigger language plpgsql as $$ begin new.id = nextval('ids'); return new; end $$;
    create trigger number before insert on thing for each row execute function number()`);
  const run = await runFeed(csv('code,size', 'A,1', 'B,0', 'C,1', 'A,2', 'D,1'), byCode('size'));
  expect(run.states).toEqual(['inserted', 'error:constraint', 'inserted', 'updated+repeated_key', 'inserted']);
  const [a, c, d] = await lines('select id from thing order by code');
  expect(run.outcomes.map(({ targetId }) => targetId)).toEqual([a, null, c, a, d]);
  expect(await readChangesOfRecord('thing', c)).toMatchObject([{ kind: 'insert', after: { id: c, code: 'C' } }]);
});

test('the refusal of a domain or of an expression’s index names the field and the value', async () => {
  await resetTables(`create domain address as text check (value like '%@%');
    create table thing (id serial primary key, code text, mail address); create unique index on thing (lower(mail))`);
  const run = await runFeed(csv('code,mail', 'A,a@example.test', 'B,nobody', 'C,A@example.test'), byCode('mail'));
  expect(run.outcomes[1].message).toMatch(/^mail “nobody” breaks the rule address_check/);
  expect(run.outcomes[2].message).toMatch(/^Another record already has mail “A@example.test”/);
});

test('a row of a map without a key lists its empty mandatory field beside its other faults', async () => {
  await resetTables('create table thing (id serial primary key, name text not null, size int)');
  const run = await runFeed(csv('name,size', ',big'), { target: 'thing', fields: [field('name'), field('size')] });
  expect(run.outcomes[0].faults.map(({ reason }) => reason)).toEqual(['invalid_value', 'mandatory']);
});

test('records that are written again and again keep their last values, around refusals and cascades', async () => {
  await resetTables(`create table thing (id serial primary key, code text, size int check (size > 0), tag text unique,
    twin text references thing (tag) on update cascade)`);
  const sizes = numbered(400, (n) => `${n % 2 ? 'A' : 'B'},${n % 50 ? n : 0},,`);
  const cascade = ['A,,x,', 'B,,,x', 'B,1,,', 'A,,y,', 'B,2,,', 'B,3,,'];
  const map = byCode('size', 'tag');
  map.fields.push(field('twin', 'twin', { referenceField: 'tag' }));
  const run = await runFeed(csv('code,size,tag,twin', ...sizes, ...cascade), map);
  expect(run.counts).toMatchObject({ inserted: 2, updated: 396, error: 8 });
  expect(await lines("select concat_ws(' ', code, size, tag, twin) from thing order by 1")).toEqual([
    'A 399 y',
    'B 3 y',
  ]);
});
