import { beforeEach, expect, test } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { resetTables } from '@/lib/transform/testing/run-feed';
import { FULL_FEED, people, runStaff, STAFF, STAFF_TABLE } from '@/lib/transform/testing/staff-feed';
import { readTrend } from '../read-trend';
import { readUsual } from '../read-usual';
import { loadRunContext } from '../run-context';
import { listComparableRuns, usualCounterpart } from './comparable-runs';
import { compareRuns, pageComparison } from './compare-runs';

useDatabase();
beforeEach(() => resetTables(STAFF_TABLE));

const compare = async (one, other) => compareRuns(await loadRunContext(one.id), 0, await loadRunContext(other.id));

async function differences(comparison, transition = null, page = { offset: 0, limit: 50 }) {
  const { differences } = await pageComparison(comparison, transition, page);
  return differences.map(({ record, sides }) => [record?.text, ...sides.flatMap(({ state, row }) => [state, row])]);
}

test('different files are compared record by record, the earlier run first', async () => {
  await runStaff(people(4), FULL_FEED);
  const first = await runStaff(people(4), FULL_FEED);
  const second = await runStaff(['5,Person 5', '2,Renamed', '2,Renamed', '1,Person 1', '3,Person 3'], FULL_FEED);
  const comparison = await compare(second, first);
  expect(await differences(comparison)).toEqual([
    ['Person 5', 'absent', null, 'inserted', 1],
    ['Renamed', 'ignored', 2, 'updated', 2],
    ['Person 4', 'ignored', 4, 'missing', null],
  ]);
  expect(await pageComparison(comparison, 'ignored-missing', { offset: 0, limit: 50 })).toMatchObject({
    total: 1,
    differences: { length: 1 },
    transitions: { length: 3 },
  });
});

test('one file is compared row by row, with what changed in the map', async () => {
  const rows = ['1,Ida', ',Omar'];
  const dry = await runStaff(rows, STAFF, { dryRun: true });
  const comparison = await compare(dry, await runStaff(rows, { ...STAFF, insertOnEmptyKey: true }));
  expect(comparison.mapChanges).toEqual([{ subject: 'insertOnEmptyKey', before: 'false', after: 'true' }]);
  expect(await differences(comparison)).toEqual([['Omar', 'skipped', 2, 'inserted', 2]]);
});

test('a late page is read, and a failed run is refused', async () => {
  const first = await runStaff(people(2100));
  const comparison = await compare(first, await runStaff(people(2101)));
  expect(await differences(comparison, null, { offset: 2050, limit: 1 })).toEqual([
    ['Person 2051', 'inserted', 2051, 'ignored', 2051],
  ]);
  const failed = await runStaff(people(1), { ...STAFF, fields: [{ source: 'gone', target: 'name' }] });
  expect(await compare(first, failed)).toEqual({ problem: expect.stringContaining(`Run ${failed.id} has not`) });
});

test('a run is set against the committed runs before it', async () => {
  const committed = [];
  for (const count of [100, 101, 102, 103, 123]) committed.push(await runStaff(people(count)));
  await runStaff(people(500), STAFF, { dryRun: true });
  const held = await runStaff(people(200));
  const trend = await readTrend(held.dataSourceId);
  expect(trend.map(({ unusual }) => unusual.map(({ figure }) => figure).join())).toEqual([
    ...['', '', '', ''],
    'inserted',
    'rows,inserted',
  ]);
  expect(trend.at(-1)).toMatchObject({ id: held.id, warning: expect.stringContaining('77 rows would be inserted') });

  const [step] = (await loadRunContext(held.id)).run.steps;
  expect(await readUsual(step)).toMatchObject({ runs: 5, median: { rows: 102, inserted: 1 }, highest: { rows: 123 } });
  expect(usualCounterpart(held.id, await listComparableRuns(step)).id).toBe(committed.at(-1).id);
});
