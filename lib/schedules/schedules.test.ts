import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '@/db/connection';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE as actor } from '@/lib/auth/actor';
import { deleteStagingTable } from '@/lib/cleanup/delete-staging-table';
import { spawnWorker } from '@/lib/cli/testing/rowgate-process';
import { startSftpServer } from '@/lib/connectors/testing/sftp-server';
import { memoryFile } from '@/lib/formats/memory-file';
import { closeGate } from '@/lib/jobs/testing/gate';
import { getDataSource } from '@/lib/staging/data-sources';
import { stageFile } from '@/lib/staging/stage-file';
import { registerTable } from '@/lib/targets/register-table';
import { approveRun } from '@/lib/transform/approve-run';
import { createRun } from '@/lib/transform/create-run';
import { discardRun } from '@/lib/transform/discard-run';
import { forgetOldFirings, listFirings } from './list-firings';
import { fireDueSchedules, runNow } from './queue-firings';
import { deleteSchedule, getSchedule, setPaused } from './schedules';
import { addFeed, lastRunId, makeDue, people, work } from './testing/feeds';

useDatabase();
let sftp: Awaited<ReturnType<typeof startSftpServer>>;
beforeAll(async () => {
  sftp = await startSftpServer();
});
afterAll(() => sftp.stop());

const latest = async ({ id }) => (await listFirings(id, { limit: 1 })).rows[0];

/** A feed of 30 people whose second file, cut short, is held. */
async function heldFeed(name) {
  const feed = await addFeed(sftp, name);
  feed.put('1.csv', people(30));
  await feed.fire();
  feed.put('2.csv', people(3));
  return feed;
}

test('after downtime it catches up once, and takes the waiting files oldest first', async () => {
  const feed = await addFeed(sftp, 'backlog');
  for (const name of ['c', 'a', 'b']) feed.put(`${name}.csv`, people(2, name));
  await makeDue(feed.id, '3 days');
  await Promise.all([fireDueSchedules(), fireDueSchedules(), fireDueSchedules()]);
  await work();
  expect(await feed.history()).toEqual(['succeeded']);
  const { trigger, loads } = await latest(feed);
  expect([trigger, ...loads.map(({ fileName, run }) => `${fileName} ${run.status}`)]).toEqual([
    'catch_up',
    'c.csv committed',
    'a.csv committed',
    'b.csv committed',
  ]);
  expect(await lines('select name from backlog order by id')).toEqual(['b 1', 'b 2']);
  expect(readdirSync(feed.folder)).toEqual(['archive']);
  expect((await getSchedule(feed.id)).nextRunAt.getTime()).toBeGreaterThan(Date.now());
});

test('a late file is waited for, and one that never comes is a failure with no run', async () => {
  const feed = await addFeed(sftp, 'tardy', { waitMinutes: 60 });
  await feed.fire();
  expect(await feed.history()).toEqual(['late']);
  feed.put('1.csv', people(2));
  await runNow(feed.id, actor);
  await work();
  await feed.fire();
  await lines(
    "update rowgate.firing set started_at = now() - interval '61 minutes', look_again_at = now() where status = 'late'",
  );
  await work();
  expect(await feed.history()).toEqual(['succeeded', 'failed:file_missing']);
  expect((await latest(feed)).loads).toEqual([]);
  expect(await lines('select count(*) from tardy where active')).toEqual(['2']);

  await lines(`update rowgate.firing set finished_at = now() - interval '1 year' where schedule_id = ${feed.id}`);
  await forgetOldFirings();
  expect(await feed.history()).toEqual(['failed:file_missing']);
});

test('a pause ends the waiting and leaves no time due, but Run now still works', async () => {
  const feed = await addFeed(sftp, 'paused', { waitMinutes: 60 });
  await feed.fire();
  await setPaused(feed.id, true, actor);
  await feed.change({ waitMinutes: 30 });
  expect((await getSchedule(feed.id)).nextRunAt).toBeNull();
  await Promise.all([runNow(feed.id, actor), runNow(feed.id, actor)]);
  await work();
  expect(await feed.history()).toEqual(['skipped', 'failed:file_missing']);
  await setPaused(feed.id, false, actor);
  expect((await getSchedule(feed.id)).nextRunAt.getTime()).toBeGreaterThan(Date.now());
});

test('nobody goes missing from a delta, even through an approval', async () => {
  const feed = await addFeed(sftp, 'delta', { feed: 'delta' });
  feed.put('1.csv', people(2));
  feed.put('2.csv', people(40).replace('1,Person 1\n', ''));
  await feed.fire();
  expect(await feed.history()).toEqual(['held']);
  const approval = await approveRun(await lastRunId(), actor);
  await work();
  expect(await latest(feed)).toMatchObject({ status: 'succeeded', loads: [{}, { run: { id: approval } }] });
  expect(await lines('select count(*) from delta where active')).toEqual(['40']);

  const uploaded = await stageFile({ dataSourceId: feed.id, file: memoryFile('3.csv', people(1, 'New')), actor });
  await createRun({ importSetId: uploaded.id, dryRun: false, origin: 'console', actor });
  await work();
  expect(await lines('select count(*), min(name) from delta where active')).toEqual(['40|New 1']);
});

test.each([
  ['discarded', discardRun, 'discarded'],
  ['approved', approveRun, 'succeeded'],
])('later nights wait behind a held run until it is %s', async (name, answer, ending) => {
  const feed = await heldFeed(name);
  feed.put('3.csv', people(30, 'New'));
  for (let night = 0; night < 3; night++) await feed.fire();
  const held = await lastRunId();
  expect(await feed.history()).toEqual(['succeeded', 'held', 'queued']);
  expect((await latest(feed)).heldRunId).toBe(held);
  expect(await lines(`select count(*) from ${name} where active and name like 'Person%'`)).toEqual(['30']);
  await answer(held, actor);
  await work();
  expect(await feed.history()).toEqual(['succeeded', ending, 'succeeded']);
  expect(await lines(`select count(*) from ${name} where active and name like 'New%'`)).toEqual(['30']);
});

describe('children', () => {
  test('run depth first and in order, and by default not after a failure', async () => {
    const parent = await addFeed(sftp, 'parent');
    const second = await addFeed(sftp, 'second', { parentId: parent.id, order: 200, evenIfParentFails: true });
    const first = await addFeed(sftp, 'first', { parentId: parent.id, order: 100 });
    const grandchild = await addFeed(sftp, 'grandchild', { parentId: first.id });
    for (const feed of [parent, second, first, grandchild]) feed.put('1.csv', people(1));
    const before = await lastRunId();
    await parent.fire();
    const order = await lines(`select target from rowgate.run_step where run_id > ${before} order by run_id`);
    expect(order).toEqual(['parent', 'first', 'grandchild', 'second']);

    for (const feed of [second, first]) feed.put('2.csv', people(2));
    await parent.fire();
    const endings = await Promise.all([parent, first, grandchild, second].map(latest));
    expect(endings.map(({ status }) => status)).toEqual(['failed', 'skipped', 'skipped', 'succeeded']);
    await expect(parent.change({ timing: { kind: 'parent' }, parentId: grandchild.id })).rejects.toThrow('loop');
    await expect(deleteSchedule(first.id, actor)).rejects.toThrow('grandchild runs after first');
    const { stagingTableId } = await getDataSource(first.id);
    await expect(deleteStagingTable(stagingTableId, actor)).rejects.toThrow('grandchild runs after first');
  });

  test('wait for a held parent to be approved, and run once', async () => {
    const parent = await heldFeed('holder');
    const patient = await addFeed(sftp, 'patient', { parentId: parent.id });
    const eager = await addFeed(sftp, 'eager', { parentId: parent.id, evenIfParentFails: true });
    for (const feed of [patient, eager]) feed.put('1.csv', people(1));
    await parent.fire();
    expect([await patient.history(), await eager.history()]).toEqual([[], ['succeeded']]);
    await approveRun((await latest(parent)).loads[0].run.id, actor);
    await work();
    expect([await patient.history(), await eager.history()]).toEqual([['succeeded'], ['succeeded']]);
  });
});

test('scripts read records and the result, and can cancel or fail a run', async () => {
  const preScript = `var all = new GlideRecord('scripted'); all.query();
    gs.info(data_source.name + ' has ' + all.getRowCount()); cancel = all.getRowCount() > 0;`;
  const postScript = "gs.info([import_set.file_name, result.status, result.inserted].join(' ')); cancel = true;";
  const feed = await addFeed(sftp, 'scripted', { preScript, postScript });
  const child = await addFeed(sftp, 'unwanted', { parentId: feed.id, evenIfParentFails: true });
  feed.put('1.csv', people(2));
  await feed.fire();
  expect((await latest(feed)).log.map(({ message }) => message)).toEqual(['scripted has 0', '1.csv succeeded 2']);
  feed.put('2.csv', people(3));
  await feed.fire();
  expect(await child.history()).toEqual(['skipped', 'skipped']);
  await feed.change({ preScript: "var one = new GlideRecord('scripted');\none.get('id', 1);\none.deleteRecord();" });
  await feed.fire();
  expect(await feed.history()).toEqual(['succeeded', 'skipped', 'failed:script_failed']);
  expect((await latest(feed)).message).toMatch(/Pre script, line 3: .*can only read/);
  expect(await lines('select id from scripted order by id')).toEqual(['1', '2']);
});

test("two workers fire once, never overlap, and resume a killed worker's firing", async () => {
  const eventually = (read) => expect.poll(read, { timeout: 90_000, interval: 200 });
  const feed = await addFeed(sftp, 'crashed', { preScript: "new GlideRecord('blocker').get('id', 1);" });
  await lines('create table blocker (id int primary key)');
  await registerTable('blocker', actor);
  feed.put('1.csv', people(2, 'Old'));
  const [lock, gate] = [connect(1), await closeGate('crashed')];
  await lock.unsafe('begin; lock table blocker');
  const workers = [await spawnWorker()];
  onTestFinished(() => Promise.all(workers.map((worker) => worker.stop('SIGKILL'))));
  await makeDue(feed.id);
  await eventually(() =>
    lines("select from pg_locks where not granted and relation = 'blocker'::regclass"),
  ).toHaveLength(1);
  await workers[0].stop('SIGKILL');
  await lock.end();

  workers.push(...(await Promise.all([spawnWorker(), spawnWorker()])));
  await eventually(gate.waiting).toHaveLength(1);
  feed.put('2.csv', people(2, 'New'));
  await makeDue(feed.id);
  await eventually(feed.history).toEqual(['running', 'queued']);
  await gate.open();
  await eventually(feed.history).toEqual(['succeeded', 'succeeded']);
  expect(await lines(`select file_name from rowgate.run where data_source_id = ${feed.id} order by id`)).toEqual([
    '1.csv',
    '2.csv',
  ]);
});
