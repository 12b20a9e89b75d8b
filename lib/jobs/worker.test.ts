import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { spawnRowgate, spawnWorker } from '@/lib/cli/testing/rowgate-process';
import { ensureDataSource } from '@/lib/staging/data-sources';
import { createImportSet } from '@/lib/staging/import-sets';
import { MAX_ATTEMPTS } from './dispatcher';
import { enqueueRun } from './enqueue';
import { queueRun } from './testing/feed';
import { closeGate } from './testing/gate';

useDatabase();

const eventually = (read) => expect.poll(read, { timeout: 90_000, interval: 100 });
const statusOf = async (runId) => (await lines(`select status from rowgate.run where id = ${runId}`))[0];
const attemptsAt = (runId) =>
  lines(
    `select status from rowgate_jobs.workflow_status where workflow_uuid like 'run-${runId}-%' order by workflow_uuid`,
  );

const workers = [];
async function addWorker() {
  const worker = await spawnWorker();
  workers.push(worker);
  return worker;
}
afterEach(() => Promise.all(workers.splice(0).map((worker) => worker.stop('SIGKILL'))));

/** A new table, and a map into it. Without a key, a run that was applied twice would show. */
async function mapInto(target) {
  await lines(`create table ${target} (id serial primary key, name text)`);
  return { name: target, target, fields: [{ source: 'name', target: 'name' }] };
}

test('a run that was queued while no worker ran is done once, however many workers are woken', async () => {
  const runId = await queueRun('name\nAda\nBo', [await mapInto('once')]);
  await Promise.all([addWorker(), addWorker()]);
  await Promise.all([enqueueRun(runId), enqueueRun(runId)]);
  await eventually(() => attemptsAt(runId)).toEqual(['SUCCESS']);
  expect(await statusOf(runId)).toBe('committed');
  expect(await lines('select name from once order by id')).toEqual(['Ada', 'Bo']);
});

test('runs on a busy table keep their order, and hold up no other table', async () => {
  const [busy, free] = [await mapInto('busy'), await mapInto('free')];
  const gate = await closeGate('busy');
  const names = ['a', 'b', 'c', 'd', 'e', 'f'];
  for (const name of names) await queueRun(`name\n${name}`, [busy]);
  await addWorker();
  await eventually(gate.waiting).toHaveLength(1);

  const other = await queueRun('name\nAda', [free]);
  await eventually(() => statusOf(other)).toBe('committed');
  expect(await lines('table busy')).toEqual([]);
  await gate.open();
  await eventually(() => lines('select name from busy order by id')).toEqual(names);
});

test("another worker does a killed worker's run, once, and before the runs behind it", async () => {
  const map = await mapInto('crashed');
  const gate = await closeGate('crashed');
  const first = await queueRun('name\nAda\nBo', [map]);
  const second = await queueRun('name\nCy', [map]);
  const doomed = await addWorker();
  await eventually(gate.waiting).toHaveLength(1);
  await addWorker();
  await doomed.stop('SIGKILL');
  await gate.open();

  await eventually(() => statusOf(second)).toBe('committed');
  expect(await lines('select name from crashed order by id')).toEqual(['Ada', 'Bo', 'Cy']);
  expect(await attemptsAt(first)).toEqual(['CANCELLED', 'SUCCESS']);
});

test('a run that is interrupted again and again ends as failed', async () => {
  const map = await mapInto('poison');
  const gate = await closeGate('poison');
  onTestFinished(gate.open);
  const runId = await queueRun('name\nAda', [map]);
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const worker = await addWorker();
    await eventually(gate.waiting).toHaveLength(1);
    await worker.stop('SIGKILL');
    await eventually(gate.waiting).toEqual([]);
  }
  await addWorker();
  await eventually(() => statusOf(runId)).toBe('failed');
  expect(await lines(`select message from rowgate.run where id = ${runId}`)).toEqual([
    expect.stringContaining('interrupted'),
  ]);
  expect(await lines('table poison')).toEqual([]);
});

test('what a killed command left behind is marked failed, and not repeated', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'rowgate-jobs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'map.json'), JSON.stringify(await mapInto('stopped')));
  writeFileSync(join(folder, 'feed.csv'), 'name\nAda');
  const gate = await closeGate('stopped');
  const command = spawnRowgate(['import', join(folder, 'feed.csv'), '--map', join(folder, 'map.json')]);
  await eventually(gate.waiting).toHaveLength(1);
  const [runId] = await lines('select max(id) from rowgate.run');

  // By the time a worker gives up on this load, it has seen the live command's run for as long.
  const set = await createImportSet({ source: await ensureDataSource('left', COMMAND_LINE), actor: COMMAND_LINE });
  await addWorker();
  await eventually(() => lines(`select state from rowgate.import_set where id = ${set.id}`)).toEqual(['failed']);
  expect(await statusOf(runId)).toBe('running');

  await command.stop('SIGKILL');
  await gate.open();
  await eventually(() => statusOf(runId)).toBe('failed');
  expect(await attemptsAt(runId)).toEqual([]);
  expect(await lines('table stopped')).toEqual([]);
});
