import { beforeAll, expect, test } from 'vitest';
import { rawSql } from '@/db/connection';
import { lines, useDatabase } from '@/db/testing/database';
import { loadCatalog } from '@/lib/targets/catalog';
import { csv, field, key, numbered, resetTables, runFeed } from '@/lib/transform/testing/run-feed';
import { searchEverything } from './search-everything';
import { searchableTable } from './search-places';

useDatabase();

async function search(text, timeLimitMs = 600_000) {
  const events = [];
  for await (const event of searchEverything(text, timeLimitMs)) events.push(event);
  return { places: events.filter(({ type }) => type === 'searched'), last: events.at(-1) };
}

beforeAll(async () => {
  await resetTables('create table thing (id serial primary key, code text, name text)');
  const map = { target: 'thing', fields: [key('code'), field('name')] };
  const gone = await runFeed(csv('code,name', 'old,Older'), map);
  await lines(`delete from rowgate.import_set where id = ${gone.importSetId}`);
  await runFeed(csv('code,name,Note', ...numbered(7, (n) => `k${n},Item ${n},`), 'z,Zoë 100%,unmapped remark'), map);
});

test('a value is found in records and in staged rows, with its field', async () => {
  const { places, last } = await search('ZOË 100%');
  expect(places).toMatchObject([
    {
      place: { kind: 'table' },
      unreached: null,
      hits: [{ href: '/tables/thing/records/9', field: 'name', value: 'Zoë 100%' }],
    },
    { place: { kind: 'import_set' }, unreached: null, hits: [{ title: 'Row 8, line 9', field: 'name' }] },
  ]);
  expect(last).toEqual({ type: 'ended', cleanedUpRuns: 1 });
  expect((await search('remark')).places.map(({ hits }) => hits.map((hit) => hit.field))).toEqual([[], ['Note']]);
  expect((await search('item')).places.map(({ hits, hasMore }) => [hits.length, hasMore])).toEqual([
    [5, true],
    [5, true],
  ]);
});

test('what was not reached is said, and is never taken for no match', async () => {
  expect((await search('item', 0)).places.map(({ unreached }) => unreached)).toEqual(['time ran out', 'time ran out']);
  const catalog = await loadCatalog();
  await rawSql().begin(async (sql) => {
    await sql`lock table thing`;
    const result = await searchableTable(catalog.thing, catalog, 'item').search(() => 100);
    expect(result).toEqual({ hits: [], hasMore: false, unreached: 'it took too long to read' });
  });
});
