import { expect, test, vi } from 'vitest';
import { rawSql, reserveConnection } from '@/db/connection';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE as actor } from '@/lib/auth/actor';
import { readChangesOfRows } from '@/lib/history/read-changes';
import { parseMap } from '@/lib/maps/parse-map';
import { saveMap } from '@/lib/maps/save-map';
import { stageCells } from '@/lib/staging/testing/stage';
import { registerTable } from '@/lib/targets/register-table';
import { cancelRun } from './cancel-run';
import { createRun } from './create-run';
import { executeRun } from './execute-run';
import { previewMap } from './preview-map';
import { field, key, readRun, resetTables, stateOf } from './testing/run-feed';

useDatabase();

const definition = parseMap({ name: 'things', target: 'thing', fields: [key('code'), field('name')] });

async function queue(rows) {
  await resetTables(`create table thing (id serial primary key, code text unique, name text);
    insert into thing (code, name) values ('A', 'old'), ('B', 'old')`);
  await registerTable('thing', actor);
  const set = await stageCells(['code', 'name'], rows);
  await saveMap({ stagingTableId: set.stagingTableId, definition, actor });
  const request = { importSetId: set.id, dryRun: false, origin: 'console', actor };
  return { set, request, id: await createRun(request) };
}

/** Another program's open transaction. */
async function holding(statement) {
  const other = await reserveConnection();
  await other.unsafe(`begin; ${statement}`);
  return () => other`commit`.finally(() => other.release());
}

const untilBlocked = () =>
  vi.waitFor(
    async () =>
      expect(
        await lines(
          "select count(*) from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()",
        ),
      ).toEqual(['1']),
    { timeout: 60_000 },
  );

test('asking twice gives one run, and two workers carry it out once', async () => {
  const { id, request } = await queue([['C', 'new']]);
  expect(await createRun(request)).toBe(id);
  await Promise.all([executeRun(id), executeRun(id)]);
  await executeRun(id);
  expect(await readRun(id)).toMatchObject({ status: 'committed', states: ['inserted'], progress: 1 });
  expect(await lines('select state from rowgate.import_set')).toEqual(['processed']);
});

test('the value recorded as before is the one that was really overwritten', async () => {
  const { id } = await queue([
    ['A', 'feed'],
    ['B', 'feed'],
  ]);
  const commit = await holding(
    "update thing set name = 'by hand' where code = 'A'; delete from thing where code = 'B'",
  );
  const running = executeRun(id);
  await untilBlocked();
  await commit();
  await running;
  expect((await readRun(id)).states).toEqual(['updated', 'error:constraint']);
  expect(await readChangesOfRows(id, [1, 2])).toMatchObject([{ before: { name: 'by hand' }, after: { name: 'feed' } }]);
});

test('a run that is cancelled while it waits applies nothing', async () => {
  const { id } = await queue([
    ['C', 'new'],
    ['A', 'feed'],
  ]);
  const commit = await holding("select from thing where code = 'A' for update");
  const running = executeRun(id);
  await untilBlocked();
  await cancelRun(id, actor);
  await running;
  await commit();
  expect((await readRun(id)).status).toBe('cancelled');
  expect(await lines('select code, name from thing order by code')).toEqual(['A|old', 'B|old']);
});

test('so does one that is cancelled in the middle of a COPY', async () => {
  const { id } = await queue([['C', 'new']]);
  const commit = await holding("insert into thing (code) values ('C')");
  const running = executeRun(id);
  await untilBlocked();
  await cancelRun(id, actor);
  await running;
  await commit();
  expect((await readRun(id)).status).toBe('cancelled');
  expect(await lines("select name from thing where code = 'C'")).toEqual(['∅']);
});

test('a run whose connection is lost fails, and applies nothing', async () => {
  const { id } = await queue([
    ['C', 'new'],
    ['A', 'feed'],
  ]);
  const commit = await holding("select from thing where code = 'A' for update");
  const running = executeRun(id);
  await untilBlocked();
  await rawSql()`select pg_terminate_backend(pid) from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()`;
  await running;
  await commit();
  expect((await readRun(id)).status).toBe('failed');
  expect(await lines('select count(*) from thing')).toEqual(['2']);
});

test('a run uses the version of the map that it was started with, and names a column that has gone', async () => {
  const { id, set } = await queue([['A', 'feed']]);
  await saveMap({ stagingTableId: set.stagingTableId, definition: { ...definition, fields: [key('code')] }, actor });
  await rawSql()`alter table thing drop name`;
  await executeRun(id);
  expect(await readRun(id)).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('thing has no field name'),
  });
});

test('a preview changes nothing, spends no ids, and does not wait for a run on the same records', async () => {
  const { id, set } = await queue([
    ['C', 'new'],
    ['A', 'feed'],
    ['B', 'feed'],
  ]);
  const preview = () => previewMap({ importSetId: set.id, definition, rows: [2, 1] });
  const alone = await preview();
  expect(alone.outcomes.map(stateOf)).toEqual(['inserted', 'updated']);
  expect(alone.changes[1]).toMatchObject({ row: 2, before: { name: 'old' }, after: { name: 'feed' } });
  expect(await lines('select last_value, (select count(*) from thing) from thing_id_seq')).toEqual(['2|2']);

  const commit = await holding("select from thing where code = 'B' for update");
  const running = executeRun(id);
  await untilBlocked();
  expect((await preview()).outcomes).toEqual(alone.outcomes);
  await commit();
  await running;
  expect((await readRun(id)).status).toBe('committed');
});
