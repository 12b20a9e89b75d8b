import { beforeEach, describe, expect, test } from 'vitest';
import { rawSql } from '@/db/connection';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { getRunSummary } from '@/lib/history/list-runs';
import { readChangesOfRecord } from '@/lib/history/read-changes';
import { commit, undo } from '@/lib/history/undo/testing/undo';
import { queueRun } from '@/lib/jobs/testing/feed';
import { readSettings, saveSettings } from '@/lib/settings/settings';
import { loadText } from '@/lib/staging/testing/upload';
import { csv, field, key, numbered, resetTables, runFeed } from '@/lib/transform/testing/run-feed';
import { cleanUpDaily, findLastCleanup } from './clean-up';
import { deleteImportSet } from './delete-import-sets';
import { deleteStagingTable, emptyStagingTable, readStagingTableUsage } from './delete-staging-table';

useDatabase();

beforeEach(() =>
  resetTables(`
    create table person (id serial primary key, code text, age int, active boolean not null default true);
    delete from rowgate.setting; delete from rowgate.cleanup; delete from rowgate.audit_entry`),
);

const MAP = { target: 'person', fields: [key('code'), field('age')] };
const FULL = { ...MAP, missing: { set: { active: 'false' } } };
const load = (map, ...codes) => commit(map, 'code,age', ...codes.map((code) => `${code},1`));
const ids = async (table, column = 'id') =>
  (await lines(`select distinct ${column} from rowgate.${table} order by 1`)).map(Number);
const inactive = () => lines('select code from person where not active order by 1');

async function cleanUpAfter(days) {
  await rawSql().unsafe(`
    update rowgate.import_set set created_at = created_at - interval '${days} days';
    update rowgate.run set finished_at = finished_at - interval '${days} days';
    update rowgate.cleanup set day = day - ${days + 10_000}`);
  await Promise.all([cleanUpDaily(), cleanUpDaily()]);
}

describe('the daily cleanup', () => {
  test('deletes old sets and their files once a day, but none that someone still needs', async () => {
    const committed = await load(MAP, 'A');
    await runFeed(csv('code,age', 'B,1'), MAP, { dryRun: true });
    await loadText('old.csv', csv('a,b', '1,2'), 'Uploaded');
    const toReview = await commit(MAP, 'code,age', 'C,old');
    const held = await runFeed(csv('code,age', ...numbered(30, (n) => `N${n},1`)), MAP);
    const queued = await getRunSummary(await queueRun(csv('code,age', 'D,1'), [{ name: 'feed', ...MAP }]));

    await cleanUpAfter(6);
    expect(await ids('import_set')).toHaveLength(6);
    await cleanUpAfter(2);
    expect(await ids('import_set')).toEqual([toReview, held, queued].map((run) => run.importSetId));
    expect(await lines('select id from rowgate.upload')).toEqual([]);
    expect(await ids('outcome_block', 'run_id')).toEqual([committed.id, toReview.id, held.id]);
    expect(await findLastCleanup()).toMatchObject({ importSets: 3, histories: 0 });
    expect(await lines("select actor_name from rowgate.audit_entry where action = 'Cleaned up'")).toEqual([
      'Daily cleanup',
    ]);

    await rawSql()`update rowgate.run set status = 'cancelled' where id = ${queued.id}`;
    await cleanUpDaily();
    expect(await ids('import_set')).toHaveLength(3);
  });

  test('history and undo outlive the set, for as long as the settings say', async () => {
    await saveSettings({ historyDays: 30 }, COMMAND_LINE);
    expect(await readSettings()).toMatchObject({ importSetDays: 7, historyDays: 30 });
    const [first, second] = [await load(MAP, 'A'), await load(MAP, 'B')];
    await cleanUpAfter(29);
    expect(await getRunSummary(first.id)).toMatchObject({ importSetId: null, source: { name: 'feed' } });
    expect(await readChangesOfRecord('person', '1')).toHaveLength(1);
    expect((await undo(second)).reverted).toBe(1);

    await cleanUpAfter(2);
    expect(await ids('change_block', 'run_id')).toEqual([]);
    expect(await getRunSummary(first.id)).toMatchObject({ status: 'committed', counts: { inserted: 1 } });
    await expect(undo(first)).rejects.toThrow(/cleaned up/);
  });

  test('the guards remember a run whose history is gone', async () => {
    const keyless = { target: 'person', fields: [field('code')] };
    await runFeed(csv('code', 'A'), keyless);
    await cleanUpAfter(100);
    expect((await runFeed(csv('code', 'A'), keyless)).guardNames).toEqual(['repeat']);
  });
});

describe('missing records', () => {
  test('are still found, and still come back, once all history is gone', async () => {
    await load(MAP, 'A', 'B', 'C');
    await cleanUpAfter(100);
    expect((await load(FULL, 'A', 'B')).counts.missing).toBe(1);
    await cleanUpAfter(100);
    expect(await ids('outcome_block', 'run_id')).toEqual([]);
    await load(FULL, 'A', 'C');
    expect(await inactive()).toEqual(['B']);
  });

  test('are marked again after the run that marked them is undone, and after the one that brought them back is', async () => {
    await load(FULL, 'A', 'B');
    await undo(await load(FULL, 'A'));
    expect(await inactive()).toEqual([]);
    expect((await load(FULL, 'A')).counts.missing).toBe(1);
    await undo(await load(FULL, 'A', 'B'));
    expect(await inactive()).toEqual(['B']);
    await load(FULL, 'A', 'B');
    expect(await inactive()).toEqual([]);
  });

  test('do not include a record that only an undone run matched, before or after its history goes', async () => {
    await rawSql()`insert into person (code) values ('SERVICE')`;
    await load(FULL, 'A');
    const mistake = await load(FULL, 'A', 'SERVICE');
    await cleanUpAfter(8);
    await undo(mistake);
    expect((await load(FULL, 'A')).counts.missing).toBe(0);
    await cleanUpAfter(100);
    expect((await load(FULL, 'A')).counts.missing).toBe(0);
  });
});

describe('an admin', () => {
  test('deletes a set, a staging table’s data, or the table, and its runs can still be undone', async () => {
    const [first] = [await load(MAP, 'A'), await load(MAP, 'B', 'C')];
    const [table] = await ids('staging_table');
    expect(await readStagingTableUsage(table)).toMatchObject({ sets: 2, rows: 3, maps: ['feed'], sources: ['feed'] });
    await deleteImportSet(first.importSetId, COMMAND_LINE);
    await expect(deleteImportSet(first.importSetId, COMMAND_LINE)).rejects.toThrow(/no longer exists/);
    await emptyStagingTable(table, COMMAND_LINE);
    expect(await readStagingTableUsage(table)).toMatchObject({ sets: 0, maps: ['feed'] });
    await deleteStagingTable(table, COMMAND_LINE);
    expect([await ids('transform_map'), await ids('data_source')]).toEqual([[], []]);
    expect((await undo(first)).reverted).toBe(1);
    expect(await lines("select action from rowgate.audit_entry where action like 'Deleted%' order by id")).toEqual([
      'Deleted import set',
      'Deleted staged data',
      'Deleted map',
      'Deleted staging table',
    ]);
  });

  test('deletes nothing while a run is waiting', async () => {
    await load(MAP, 'A');
    const { importSetId } = await getRunSummary(await queueRun(csv('code,age', 'D,1'), [{ name: 'feed', ...MAP }]));
    const [table] = await ids('staging_table');
    await expect(deleteImportSet(importSetId, COMMAND_LINE)).rejects.toThrow(/loading or running/);
    await expect(deleteStagingTable(table, COMMAND_LINE)).rejects.toThrow(/loading or running/);
    expect(await ids('import_set')).toHaveLength(2);
  });
});
