import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { lines } from '@/db/testing/lines';
import { pageMissing } from '@/lib/history/page-missing';
import { loadRunContext } from '@/lib/history/run-context';
import { csv, field, key, resetTables, runFeed, TUNINGS } from './testing/run-feed';
import { FULL_FEED, people, runSet, runStaff, STAFF, STAFF_TABLE, stageStaff } from './testing/staff-feed';

useDatabase();
beforeEach(() => resetTables(STAFF_TABLE));

const inactive = () => lines('select code from staff where not active order by code');
const feed = (rows, options = {}) => runStaff(rows, FULL_FEED, options);

test('only the map’s own records are marked, once, and they come back', async () => {
  await lines("insert into staff (code, name) values (3, 'Person 3'), (99, 'Made by hand')");
  await feed(people(3));
  expect((await feed(people(1))).counts.missing).toBe(2);
  expect((await feed(people(1))).counts.missing).toBe(0);
  expect(await inactive()).toEqual(['2', '3']);
  const back = await feed(people(2));
  expect(back.outcomes[1]).toMatchObject({ state: 'updated', message: expect.stringContaining('in the feed again') });
  expect(await inactive()).toEqual(['3']);
});

test('a field that was edited since keeps the edit, and the others get their own values back', async () => {
  const map = { ...STAFF, missing: { set: { active: 'false', note: 'Left' } } };
  await runStaff(people(3), map);
  await lines("update staff set note = 'Desk ' || code");
  await runStaff(people(1), map);
  await lines("update staff set note = 'On leave' where code = 2");
  await runStaff(people(3), map);
  expect(await lines('select active, note from staff order by code')).toEqual(['t|Desk 1', 't|On leave', 't|Desk 3']);
});

test('a record that was inactive before it went missing stays so when it returns', async () => {
  await feed(people(2));
  await lines('update staff set active = false where code = 2');
  expect((await feed(people(1))).counts.missing).toBe(0);
  await feed(people(2));
  expect(await inactive()).toEqual(['2']);
});

test('a mapped field takes the file’s value on return', async () => {
  const map = { ...FULL_FEED, fields: [key('code'), field('active')] };
  await runFeed(csv('code,active', '1,y', '2,y', '3,y'), map);
  await runFeed(csv('code,active', '1,y'), map);
  await runFeed(csv('code,active', '1,y', '2,n', '3,y'), map);
  expect(await inactive()).toEqual(['2']);
});

test('a skipped or error row counts as present', async () => {
  await resetTables(`create table site (id serial primary key, name text); ${STAFF_TABLE};
    alter table staff add site int references site, add pay int`);
  const map = { ...FULL_FEED, fields: [key('code'), field('site'), field('pay')] };
  await runFeed(csv('code,site,pay', '1,,1', '2,,1', '3,,1'), map);
  const run = await runFeed(csv('code,site,pay', '1,Nowhere,1', '2,,much'), map);
  expect(run.states).toEqual(['skipped:unknown_reference', 'error:invalid_value']);
  expect(await inactive()).toEqual(['3']);
});

test('beside a blank key nothing is marked until a person approves', async () => {
  await feed(people(2));
  expect((await feed(['1,Person 1', ',Person 2'])).status).toBe('held');
  expect(await inactive()).toEqual([]);
  await feed(['1,Person 1', ',Person 2'], { approve: true });
  expect(await inactive()).toEqual(['2']);
});

test('a test load marks nothing, and is no yardstick for the next file', async () => {
  await feed(people(60));
  expect(await runSet((await stageStaff(people(60), true)).id)).toMatchObject({
    status: 'committed',
    counts: { ignored: 20, missing: 0 },
  });
  expect((await feed(people(29))).guardNames).toContain('row_count');
});

test('a run that was rolled back adds no record to the map’s own', async () => {
  await lines('insert into staff (code) values (2)');
  await feed(people(2), { dryRun: true });
  expect((await feed(people(1))).counts.missing).toBe(0);
});

test('all of a key’s several matches count as present', async () => {
  await feed(people(2));
  await lines('update staff set code = 1');
  expect((await feed(people(1))).counts.missing).toBe(0);
});

test.each([TUNINGS[0], TUNINGS[5]])('records with uuid keys go and return, under %j', async (tuning) => {
  await resetTables(STAFF_TABLE.replace('serial primary key', 'uuid primary key default gen_random_uuid()'));
  await feed(people(3), { tuning });
  await feed(people(1), { tuning });
  await feed(people(2), { tuning });
  expect(await inactive()).toEqual(['3']);
});

test.each([
  [{ active: 'perhaps' }, /active: “perhaps”/],
  [{ active: '' }, /active cannot be empty/],
  [{ gone: 'true' }, /no field gone/],
])('%j fails before any record is missing', async (set, message) => {
  await lines('alter table staff alter active set not null');
  expect(await runStaff(people(1), { ...STAFF, missing: { set } })).toMatchObject({
    status: 'failed',
    message: expect.stringMatching(message),
  });
});

test('a held run lists its missing records, across blocks', async () => {
  await feed(people(4100));
  const held = await feed(people(10));
  const context = await loadRunContext(held.id);
  const { records, total } = await pageMissing(context, 0, { offset: 3998, limit: 4 });
  expect([held.status, total]).toEqual(['held', 4090]);
  expect(records.map(({ record }) => record.text)).toEqual([4009, 4010, 4011, 4012].map((code) => `Person ${code}`));
  expect(records[0].diffs).toEqual([{ field: 'active', before: { text: 'true' }, after: { text: 'false' } }]);
  expect((await pageMissing(context, 0, { offset: 4088, limit: 50 })).records).toHaveLength(2);
});

test('after any files, the active records are those of the last', async () => {
  const files = fc.array(fc.subarray([1, 2, 3, 4, 5, 6], { minLength: 1 }), { minLength: 3, maxLength: 5 });
  const property = fc.asyncProperty(files, async (history) => {
    await resetTables(STAFF_TABLE);
    for (const codes of history) {
      await feed(codes.flatMap((code) => people(1, code)));
      expect(await lines('select code from staff where active order by code')).toEqual(codes.map(String));
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 4 });
});
