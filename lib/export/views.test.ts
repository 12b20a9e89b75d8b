import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { beforeEach, expect, test } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { lines } from '@/db/testing/lines';
import { groups, load, PEOPLE, people, resetPeople, retry } from '@/lib/review/testing/queue';
import { loadCatalog } from '@/lib/targets/catalog';
import { field, key, runFeed } from '@/lib/transform/testing/run-feed';
import { exportView } from './export-view';
import { recordsView } from './records-view';
import { reviewView } from './review-view';
import { importSetView, runView } from './staged-views';

useDatabase();
beforeEach(() => resetPeople());

const ROWS = ['a,=1+1,Sales,-5', 'b,+1-555-0100,Finanse,2', 'c,Park, Cy,Sales,3', 'd,D', ',E,Sales,5'];

const bytesOf = async (view, format = 'csv') => buffer((await exportView(await view, format)).bytes);
const recordsOf = async (view) => parse(await bytesOf(view), { bom: true, columns: true, relax_column_count: true });

test.each(['csv', 'xlsx'])('a run’s rows load again from %s with the same result', async (format) => {
  const first = await load(ROWS);
  const [bytes, loaded] = [await bytesOf(runView({ runId: first.id, step: 0 }), format), await people()];
  await resetPeople();
  expect((await runFeed(bytes, PEOPLE)).states).toEqual(first.states);
  expect(await people()).toEqual(loaded);
});

test('the queue’s rows go out with their reasons, and leave it once the corrected file is loaded', async () => {
  await load(ROWS);
  await load(['f,F,Finanse,6']);
  const selection = { group: (await groups())[0].groupKey };
  expect(await recordsOf(reviewView(selection))).toMatchObject([
    {
      'Rowgate line': '3',
      'Rowgate reason': 'unknown_reference',
      'Rowgate message': expect.stringContaining('Finanse'),
      code: 'b',
    },
    { code: 'f' },
  ]);
  await runFeed(String(await bytesOf(reviewView(selection))).replaceAll(',Finanse,', ',Finance,'), PEOPLE);
  expect(await people()).toContain('b|+1-555-0100|Finance|2');
  expect(await groups(selection)).toEqual([]);
});

test('a set’s rows are as staged with their latest state, and a retry’s as corrected', async () => {
  const { importSetId } = await load(ROWS);
  const { id } = await retry({ group: (await groups())[0].groupKey }, { value: 'Finance' });
  expect(await recordsOf(importSetView(importSetId, { search: 'finanse', columns: [] }))).toMatchObject([
    { 'Rowgate state': 'inserted', dept: 'Finanse' },
  ]);
  expect(await recordsOf(runView({ runId: id, step: 0 }))).toMatchObject([{ 'Rowgate row': '2', dept: 'Finance' }]);
});

test('a table’s records follow the view, and load again unchanged', async () => {
  await load(ROWS);
  await lines("insert into person (code, name) select 'p' || n, 'Many' from generate_series(1, 2100) n");
  const catalog = await loadCatalog();
  const found = await recordsOf(recordsView(catalog.person, catalog, { q: 'many', sort: 'id', desc: true }));
  expect([found.length, found[0].code]).toEqual([2100, 'p2100']);
  const map = {
    name: 'back',
    target: 'person',
    copyEmptyFields: true,
    fields: [key('code'), ...['name', 'department', 'age', 'active'].map((name) => field(name))],
  };
  const { states } = await runFeed(await bytesOf(recordsView(catalog.person, catalog, {}), 'xlsx'), map);
  expect(states).toEqual(new Array(2102).fill('ignored:unchanged'));
});
