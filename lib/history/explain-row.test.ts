import { beforeAll, expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { queueRun } from '@/lib/jobs/testing/feed';
import { executeRun } from '@/lib/transform/execute-run';
import { explainRow } from './explain-row';
import { countRuns, listRuns } from './list-runs';
import { pageRunRows } from './page-run-rows';
import { loadRunContext, type RunContext } from './run-context';

useDatabase();

let context: RunContext;

beforeAll(async () => {
  await lines(`create table person (id serial primary key, code text, name text, manager int references person);
    insert into person (code, name, manager) values ('A', 'Ada', 2), ('B', 'Bo', null), ('b', 'Bo Twin', null)`);
  const fields = [
    { source: 'code', target: 'code', coalesce: true },
    { source: 'name', target: 'name' },
    { source: 'boss', target: 'manager', referenceField: 'code' },
  ];
  const feed = 'code,name,boss\nC,Cy,\nA,Ada,C\nB,Bob,\n,Di,';
  const runId = await queueRun(feed, [{ name: '100% people', target: 'person', fields }], { dryRun: true });
  await executeRun(runId);
  context = await loadRunContext(runId);
});

test('a reference is shown by name, even to a record that only the dry run made', async () => {
  const { staged, steps } = await explainRow(context, 2);
  expect(staged.line).toBe(3);
  expect(steps).toMatchObject([
    {
      key: [{ field: 'code', text: 'A' }],
      record: { id: '1', text: 'Ada', exists: true },
      writes: [{ diffs: [{ field: 'manager', before: { text: 'Bo', stored: '2' }, after: { text: 'Cy' } }] }],
    },
  ]);
});

test('a row names its other matches, and does not link to a record that was rolled back', async () => {
  expect((await explainRow(context, 3)).steps[0].otherMatches).toMatchObject([{ text: 'Bo Twin', exists: true }]);
  expect((await explainRow(context, 1)).steps[0].record).toMatchObject({ text: 'Cy', exists: false });
});

test('rows are paged within a state', async () => {
  expect(await pageRunRows(context, { step: 0, state: 'updated' }, { offset: 1, limit: 5 })).toMatchObject({
    total: 2,
    rows: [{ row: 3, cells: ['B', 'Bob', ''], record: 'Bo', diffs: [{ field: 'name', after: { text: 'Bob' } }] }],
  });
});

test('runs are found by status and by part of a name, taken literally', async () => {
  expect(await listRuns({ search: '0% PEO', status: 'dry_run' })).toMatchObject([{ steps: [{ mapVersion: 1 }] }]);
  expect([await countRuns({ search: '1%p' }), await countRuns({ status: 'held' })]).toEqual([0, 0]);
});

test('a run still explains its rows once its import set and map are gone', async () => {
  await lines('delete from rowgate.staging_table');
  const { staged, steps } = await explainRow(await loadRunContext(context.run.id), 3);
  expect(staged).toBeUndefined();
  expect(steps).toMatchObject([{ key: null, record: { text: 'Bo' }, writes: [{ diffs: [{ field: 'name' }] }] }]);
});
