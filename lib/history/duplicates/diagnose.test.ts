import { expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { parseMap } from '@/lib/maps/parse-map';
import { withAdvisedKey } from '@/lib/maps/with-key';
import { csv, field, key, numbered, resetTables, runFeed } from '@/lib/transform/testing/run-feed';
import { diagnoseRun } from './diagnose-run';
import { listInsertingRuns } from './list-inserting-runs';
import { readFindings } from './read-findings';
import { diagnose, dotted, doubleStaff, initial, STAFF_MAP, STAFF_TABLE, staffFeed } from './testing/staff';

useDatabase();

const THING = 'create table thing (id serial primary key, code text, name text, phone text);';
const thingMap = (options = {}, more = {}) => ({
  target: 'thing',
  fields: [key('code', 'code', options), field('name'), field('phone')],
  ...more,
});

test('a held run is diagnosed on a thread, once, from what it would have inserted', async () => {
  await resetTables(STAFF_TABLE);
  await runFeed(staffFeed(30, dotted), STAFF_MAP);
  const feed = staffFeed(30, initial, 'znew@example.test,E900,Zed New,Sales,Clerk,');
  const held = await runFeed(feed, STAFF_MAP);
  expect(held.status).toBe('held');
  const [[first], [second]] = await Promise.all([diagnoseRun(held), diagnoseRun(held)]);
  expect(second).toEqual(first);
  expect(first).toMatchObject({
    ...{ inserts: 31, likely: 30, possible: 0, ofOwnInserts: 0 },
    agreements: [
      { field: 'employee_number', count: 30 },
      { field: 'name', count: 30 },
    ],
    keyChanges: [{ text: 'email changed from first.last@ to flast@', count: 30 }],
    betterKey: { fields: ['employee_number'], count: 30 },
  });
  const found = await readFindings({ runId: held.id, step: 0, search: 'BO.PARK' });
  expect(found).toMatchObject([{ row: 2, originalId: '2', resemblance: { originalName: 'Bo Park' } }]);
  const listed = await listInsertingRuns({ offset: 0, limit: 1 });
  expect(listed).toMatchObject([{ id: held.id, isUnusual: true, repaired: 0, diagnosis: { likely: 30 } }]);

  const better = await runFeed(feed, withAdvisedKey(parseMap(STAFF_MAP), first.betterKey.fields));
  expect(better).toMatchObject({ status: 'committed', counts: { inserted: 1, updated: 30 } });
});

test('a run is judged against the table as it was, however many passes it takes', async () => {
  const run = await doubleStaff(12);
  // A later run gives the originals other numbers, and inserts a third copy of the first person.
  await runFeed(
    staffFeed(12, dotted, 'ada@example.test,E100,Ada Park,,,').replace(/,E1(?!00,Ada Park,,)/g, ',X7'),
    STAFF_MAP,
    { approve: true },
  );
  const { pairs, findings } = await diagnose(run, 5);
  expect(pairs).toEqual(numbered(12, (row) => `${row} likely ${row}`));
  expect(findings.flatMap(({ resemblance }) => resemblance.others)).toEqual([]);
});

test('a shared department, title, name or stand-in number is no evidence', async () => {
  await resetTables(STAFF_TABLE);
  await runFeed(
    staffFeed(30, dotted, 'temp@example.test,N/A,Tam Temp,Sales,Clerk,', 'solo@example.test,,Sol Olo,Legal,Counsel,'),
    STAFF_MAP,
  );
  const newcomers = [
    'apark@example.test,E501,Ada Park,Finance,Clerk,',
    'bo.park2@example.test,E502,Bo Park,Sales,Clerk,',
    'other@example.test,n/a,Oda Other,Sales,Clerk,',
    'second@example.test,,Sol Olo,Legal,Counsel,',
    'third@example.test,,Tia Third,Legal,Counsel,',
  ];
  const run = await runFeed(staffFeed(0, dotted, ...newcomers), STAFF_MAP);
  expect(await diagnose(run)).toMatchObject({ inserts: 5, pairs: [], betterKey: null });
});

test('other spellings of the key are found, unless the names say otherwise', async () => {
  await resetTables(`${THING} insert into thing (code, name, phone) values ('00417', 'Anvil', null), ('ab-12', 'Bolt', null),
    ('900', 'Crate', null), ('0055', 'Drill', null), ('Xy', 'Easel', null), ('31', 'Flask', '555-0100')`);
  const rows = ['417,Anvil,', 'ab 12,Bolt,', 'P-900,Crate,', '55,Gasket,', 'xY,Easel,', '77,Hinge,555-0100'];
  const { pairs, findings } = await diagnose(
    await runFeed(csv('code,name,phone', ...rows), thingMap({ caseSensitive: true })),
  );
  expect(pairs).toEqual(['1 likely 1', '2 likely 2', '3 possible 3', '5 likely 5']);
  expect(findings.map(({ resemblance }) => resemblance.keyChange)).toEqual([
    'code lost its leading zeros',
    'code differs only in punctuation or spaces',
    'code gained the prefix “P-”',
    'code differs only in capital letters',
  ]);
});

test('a change that the whole file shows is likely, and case is met by ignoring it', async () => {
  const feed = (code) => csv('code,name,phone', ...numbered(8, (n) => `${code(n)},Item ${'abcdefgh'[n - 1]},`));
  const map = thingMap({ caseSensitive: true });
  await resetTables(THING);
  await runFeed(
    feed((n) => `k${n}`),
    map,
  );
  const capitals = await runFeed(
    feed((n) => `K${n}`),
    map,
    { dryRun: true },
  );
  expect(await diagnose(capitals)).toMatchObject({ likely: 8, betterKey: { fields: ['code'], count: 8 } });
  const prefixed = await runFeed(
    feed((n) => `EU-k${n}`),
    map,
    { dryRun: true },
  );
  expect(await diagnose(prefixed)).toMatchObject({ likely: 8, betterKey: null });
});

test('a row can repeat an earlier row of its own file, or have a blank key', async () => {
  await resetTables(THING);
  const rows = ['007,Anvil,', '8,Bolt,555-0101', '7,Anvil,', ',Bolt,555 0101'];
  const run = await runFeed(csv('code,name,phone', ...rows), thingMap({}, { insertOnEmptyKey: true }));
  const { findings, ofOwnInserts } = await diagnose(run, 2);
  expect(ofOwnInserts).toBe(2);
  expect(findings).toMatchObject([
    { row: 3, certainty: 'likely', resemblance: { originalRow: 1, bothInFile: true } },
    { row: 4, certainty: 'possible', resemblance: { originalRow: 2, keyChange: 'code is blank in the file' } },
  ]);
});

test('a number that the source reuses for other people is not trusted', async () => {
  await resetTables('create table thing (id serial primary key, code text, name text, ticket_no int)');
  const map = { target: 'thing', fields: [key('code'), field('name'), field('ticket_no')] };
  const feed = (from) => csv('code,name,ticket_no', ...numbered(25, (n) => `c${from + n},name${from + n},${n}`));
  await runFeed(feed(100), map);
  expect((await diagnose(await runFeed(feed(200), map))).pairs).toEqual([]);
});

test('namesakes in one file are not made duplicates by a link that repeats their name', async () => {
  await resetTables('create table thing (id serial primary key, code text, name text, link text)');
  const rows = ['IN-PB,Punjab,wiki/Punjab', 'PK-PB,Punjab,wiki/Punjab', 'IN-GA,Goa,wiki/Goa'];
  const run = await runFeed(csv('code,name,link', ...rows), {
    target: 'thing',
    fields: [key('code'), field('name'), field('link')],
  });
  expect(await diagnose(run)).toMatchObject({
    pairs: [],
    fields: expect.arrayContaining([expect.objectContaining({ name: 'link' })]),
  });
});

test('a run can be diagnosed after its import set and its map are gone', async () => {
  const run = await doubleStaff(4);
  await lines('delete from rowgate.staging_table');
  expect(await diagnose(run)).toMatchObject({ likely: 4, betterKey: null });
});
