import { expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { readRecord } from '@/lib/targets/browse/records';
import { saveRecord } from '@/lib/targets/browse/save-record';
import { loadCatalog } from '@/lib/targets/catalog';
import { csv, field, key, resetTables, runFeed } from '@/lib/transform/testing/run-feed';
import { undoRun } from '../undo/undo-run';
import { readSightings } from './read-sightings';
import { readTimeline } from './read-timeline';

useDatabase();

const MAP = { target: 'thing', fields: [key('code'), field('name'), field('colour'), field('size')] };
const HEADER = 'code,name,colour,size';

async function timelineOf(id) {
  const catalog = await loadCatalog();
  return readTimeline(catalog.thing, await readRecord(catalog.thing, id, catalog), catalog, 20);
}

test('each field names the run, file, line and map version that set it, after the staged rows are gone', async () => {
  await resetTables(
    'create table thing (id serial primary key, code text, name text, colour text, size text, note text)',
  );
  const first = await runFeed(csv(HEADER, 'a,"Two\nlines",,', '', 'b,Bolt,red,S'), MAP);
  const second = await runFeed(csv(HEADER, 'a,Anvil,,', 'b,Big bolt,red,S'), { ...MAP, nullValue: '-' });
  const mistake = await runFeed(csv(HEADER, 'b,Wrong,red,S'), MAP);
  await undoRun(mistake.id, COMMAND_LINE);
  const unchanged = await runFeed(csv(HEADER, 'c,Crate,,', 'd,Drill,,', 'b,Big bolt,red,S'), MAP);
  await runFeed(csv(HEADER, 'a,Anvil,,'), MAP);
  await runFeed(csv(HEADER, 'b,Dry,,'), MAP, { dryRun: true });
  await saveRecord('thing', '2', [{ field: 'colour', text: 'blue', was: 'red' }], COMMAND_LINE);
  await lines("update thing set size = 'L' where id = 2");
  await lines('delete from rowgate.import_set');

  const { sources, events } = await timelineOf('2');
  expect(sources).toMatchObject([
    {
      field: 'code',
      isChangedOutside: false,
      write: { origin: { runId: first.id, fileName: 'feed.csv', row: 2, line: 5, mapVersion: 1 } },
    },
    { field: 'name', isChangedOutside: false, write: { origin: { runId: second.id, line: 3, mapVersion: 2 } } },
    { field: 'colour', isChangedOutside: false, write: { person: 'Command line' } },
    { field: 'size', isChangedOutside: true },
  ]);
  const kinds = events.map((event) => (event.undo ? 'undo' : (event.origin?.status ?? 'by hand')));
  expect(kinds).toEqual(['by hand', 'undo', 'undone', 'committed', 'committed']);
  expect(await readSightings('thing', '2')).toMatchObject([{ runId: unchanged.id, row: 3, line: 4, runsSince: 1 }]);
  expect(await readSightings('thing', '99')).toEqual([]);
});
