import { beforeEach, describe, expect, test } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { lines } from '@/db/testing/lines';
import { compareMaps } from '@/lib/maps/compare-maps';
import { parseMapFile, printMapFile } from '@/lib/maps/map-file';
import { parseMap } from '@/lib/maps/parse-map';
import { field, numbered, resetTables } from './testing/run-feed';
import { FULL_FEED, people, runStaff, STAFF, STAFF_TABLE } from './testing/staff-feed';

useDatabase();
beforeEach(() => resetTables(STAFF_TABLE));

const seed = (count) => lines(`insert into staff (code) select -n from generate_series(1, ${count}) n`);
const holds = async (rows, map = STAFF) => (await runStaff(rows, map, { dryRun: true })).guardNames;
const withGuards = (guards, map = STAFF) => ({ ...map, guards });

describe('inserts', () => {
  test('takes more than 25 rows, and a table with records', async () => {
    expect(await holds(people(26))).toEqual([]);
    await seed(1);
    expect(await holds(people(25))).toEqual([]);
    const run = await runStaff(people(26));
    expect(run).toMatchObject({ status: 'held', guardNames: ['inserts'], counts: { inserted: 26 } });
    expect(run.message).toContain('26 rows would be inserted into staff, which has 1 record');
    expect(await lines('select count(*) from staff')).toEqual(['1']);
  });

  test('takes more than 10% of the records, and a key', async () => {
    await seed(300);
    expect(await holds(people(30))).toEqual([]);
    expect(await holds(people(31))).toEqual(['inserts']);
    expect(await holds(people(31), { ...STAFF, fields: [field('code')] })).toEqual([]);
  });

  test('follows its settings', async () => {
    await seed(200);
    expect(await holds(people(1), withGuards({ inserts: { rows: 0, percent: 0 } }))).toEqual(['inserts']);
    expect(await holds(people(1), withGuards({ inserts: { rows: 0, percent: 0.5 } }))).toEqual([]);
    expect(await holds(people(99), withGuards({ inserts: { on: false } }))).toEqual([]);
  });
});

test('multiple_matches holds a row that would change one of several records', async () => {
  await lines("insert into staff (code, name) values (1, 'Ida'), (1, 'Ida')");
  expect(await holds(['1,Ida'])).toEqual([]);
  expect(await holds(['1,Ida Voss'])).toEqual(['multiple_matches']);
  expect(await holds(['1,Ida Voss'], { ...STAFF, multipleMatches: 'skip' })).toEqual([]);
  expect(await holds(['1,Ida Voss'], withGuards({ multiple_matches: { on: false } }))).toEqual([]);
});

describe('missing', () => {
  test('takes more than 10 records', async () => {
    await runStaff(people(50), FULL_FEED);
    expect(await holds(people(40), FULL_FEED)).toEqual([]);
    expect(await holds(people(39), FULL_FEED)).toEqual(['missing']);
    expect(await holds(people(39), withGuards({ missing: { records: 11 } }, FULL_FEED))).toEqual([]);
  });

  test('takes more than 10% of the map’s own records', async () => {
    await runStaff(people(200), FULL_FEED);
    await seed(1000);
    expect(await holds(people(180), FULL_FEED)).toEqual([]);
    expect(await holds(people(179), FULL_FEED)).toEqual(['missing']);
  });

  test('holds a single one beside a blank or unreadable key', async () => {
    await runStaff(people(3), FULL_FEED);
    expect(await holds([...people(3), ',Nobody'], FULL_FEED)).toEqual([]);
    expect(await holds([...people(2), ',Person 3'], FULL_FEED)).toEqual(['missing']);
    expect(await holds([...people(2), 'three,Person 3'], FULL_FEED)).toEqual(['missing']);
  });

  test('requireApproval holds a single one, even with the guard off', async () => {
    const missing = { ...FULL_FEED.missing, requireApproval: true };
    const map = { ...STAFF, missing, guards: { missing: { on: false } } };
    await runStaff(people(3), map);
    expect(await holds(people(3), map)).toEqual([]);
    expect(await holds(people(2), map)).toEqual(['missing']);
  });
});

test('row_count holds a full feed with under half of 20 or more rows', async () => {
  const map = withGuards({ missing: { on: false } }, FULL_FEED);
  await runStaff(people(19), map);
  expect(await holds(people(1), map)).toEqual([]);
  await runStaff(people(20), map);
  expect(await holds(people(10), map)).toEqual([]);
  expect(await holds(people(9), map)).toEqual(['row_count']);
  expect(await holds(people(9), STAFF)).toEqual([]);
  expect(await holds(people(17), withGuards({ row_count: { percent: 90 } }, FULL_FEED))).toEqual(['row_count']);
});

test('failures takes more than 25 and 20% of the rows, skipped and errors together', async () => {
  const bad = (count) => numbered(count, (number) => (number % 2 ? ',Blank' : 'x,Unreadable'));
  expect(await holds(bad(25))).toEqual([]);
  expect(await holds([...bad(26), ...people(104)])).toEqual([]);
  expect(await holds([...bad(26), ...people(103)])).toEqual(['failures']);
  expect(await holds(bad(1), withGuards({ failures: { rows: 0 } }))).toEqual(['failures']);
});

test('repeat holds a committed file of a map with no key, until that run is undone', async () => {
  const map = { ...STAFF, fields: [field('code')] };
  const first = await runStaff(people(2), map);
  expect(await holds(people(2), map)).toEqual(['repeat']);
  expect(await holds(people(3), map)).toEqual([]);
  expect(await holds(people(2), STAFF)).toEqual([]);
  await lines(`update rowgate.run set status = 'undone' where id = ${first.id}`);
  expect(await holds(people(2), map)).toEqual([]);
});

describe('settings', () => {
  const parsed = (more) => parseMap({ name: 'feed', ...STAFF, ...more });

  test.each([
    [{ guards: { inserts: { percent: 101 } } }, /0 to 100/],
    [{ guards: { failures: { rows: 1.5 } } }, /whole number/],
    [{ guards: { insert: {} } }, /insert/],
    [{ missing: { set: {} } }, /Choose a field/],
    [{ missing: FULL_FEED.missing, fields: [field('code')] }, /Without a key/],
  ])('%j is refused', (settings, message) => expect(() => parsed(settings)).toThrow(message));

  test('a map file has only the limits that were changed', () => {
    const map = parsed({ guards: { inserts: { rows: 500 } } });
    expect(JSON.parse(printMapFile(map)).guards).toEqual({ inserts: { rows: 500 } });
    expect(parseMapFile(printMapFile(map))).toEqual(map);
  });

  test('a version names each one that changed', () => {
    const after = parsed({ missing: FULL_FEED.missing, guards: { inserts: { rows: 500 }, repeat: { on: false } } });
    expect(compareMaps(parsed({}), after).map(({ subject, before, after }) => [subject, before, after])).toEqual([
      ['full feed', 'off', 'on'],
      ['inserts guard · rows', '25', '500'],
      ['repeat guard', 'on', 'off'],
      ['missing records · set active', null, 'false'],
    ]);
  });
});
