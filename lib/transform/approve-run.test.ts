import { beforeEach, expect, test } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { lines } from '@/db/testing/lines';
import { COMMAND_LINE as actor } from '@/lib/auth/actor';
import { awaitsAnswer, findNewerRun } from '@/lib/history/held-runs';
import { listAttention } from '@/lib/overview/list-attention';
import { approveRun } from './approve-run';
import { discardRun } from './discard-run';
import { readRun, resetTables } from './testing/run-feed';
import { executed, people, runSet, runStaff, STAFF_TABLE, stageStaff } from './testing/staff-feed';

useDatabase();

let held: Awaited<ReturnType<typeof runStaff>>;
beforeEach(async () => {
  await resetTables(`${STAFF_TABLE}; insert into staff (code, name) values (1, 'Ida'), (2, 'Omar')`);
  held = await runStaff(people(30));
});

const firstName = () => lines('select name from staff where code = 1');

test('an approval commits once, and answers the run', async () => {
  expect((await listAttention()).items).toMatchObject([{ kind: 'held_run', id: held.id }]);
  const [id, again] = await Promise.all([approveRun(held.id, actor), approveRun(held.id, actor)]);
  expect(again).toBe(id);
  expect(await awaitsAnswer(held.id)).toBe(false);
  expect(await executed(id)).toMatchObject({ status: 'committed', counts: { inserted: 28, updated: 2 } });
  await expect(discardRun(held.id, actor)).rejects.toThrow(`already been approved, as run ${id}`);
  expect((await listAttention()).items).toEqual([]);
});

test('a figure that has grown holds it again, and one that has shrunk does not', async () => {
  await lines('delete from staff where code = 2');
  const grown = await executed(await approveRun(held.id, actor));
  expect(grown).toMatchObject({ status: 'held', guards: [{ name: 'inserts', figure: 29 }] });
  expect([await awaitsAnswer(held.id), await awaitsAnswer(grown.id)]).toEqual([false, true]);
  await lines('insert into staff (code) values (3)');
  expect((await executed(await approveRun(grown.id, actor))).status).toBe('committed');
});

test('an approval does not cover a guard that had said nothing', async () => {
  await lines('insert into staff (code) values (1)');
  const run = await executed(await approveRun(held.id, actor));
  expect(run).toMatchObject({ status: 'held', message: expect.stringMatching(/^1 row would update the first/) });
});

test('a discarded run applies nothing, needs nobody and cannot be approved', async () => {
  await discardRun(held.id, actor);
  await discardRun(held.id, actor);
  expect(await readRun(held.id)).toMatchObject({ status: 'discarded', outcomes: { length: 30 } });
  expect((await listAttention()).items).toEqual([]);
  await expect(approveRun(held.id, actor)).rejects.toThrow('Only a held run');
  expect(await firstName()).toEqual(['Ida']);
  expect(await lines("select count(*) from rowgate.audit_entry where action = 'Discarded run'")).toEqual(['1']);
});

test('running the import set again replaces the held run', async () => {
  const again = await runSet(held.importSetId);
  expect([await awaitsAnswer(held.id), await awaitsAnswer(again.id)]).toEqual([false, true]);
  await expect(approveRun(held.id, actor)).rejects.toThrow('has been run again');
});

test('an older file goes over a newer one only when the approval names that run', async () => {
  const newer = await runStaff(['1,Newer']);
  await expect(approveRun(held.id, actor)).rejects.toThrow(`Run ${newer.id} has since committed a newer file`);
  const newest = await runStaff(['1,Newest']);
  await expect(approveRun(held.id, actor, newer.id)).rejects.toThrow(`Run ${newest.id} has since`);
  expect(await firstName()).toEqual(['Newest']);
  expect((await executed(await approveRun(held.id, actor, newest.id))).status).toBe('committed');
  expect(await firstName()).toEqual(['Person 1']);
});

test('a newer file that commits while the approval is queued holds it again', async () => {
  const approval = await approveRun(held.id, actor);
  await runStaff(['1,Newer']);
  expect(await executed(approval)).toMatchObject({ status: 'held', guardNames: ['inserts', 'superseded'] });
  expect(await firstName()).toEqual(['Newer']);
});

test('running a held file again is no way round a newer one', async () => {
  await runStaff(['1,Newer', ...people(20, 2)]);
  expect(await runSet(held.importSetId)).toMatchObject({ status: 'held', guardNames: ['superseded'] });
});

test('a newer file that did not commit is no obstacle', async () => {
  await runStaff(people(40));
  expect((await executed(await approveRun(held.id, actor))).status).toBe('committed');
});

test('a newer load of only what had changed is protected too, unlike a test load', async () => {
  await runSet((await stageStaff(['1,Tried'], true)).id);
  expect(await findNewerRun(held.id)).toBeUndefined();
  const { id } = await stageStaff(['1,Newer']);
  await lines(`update rowgate.import_set set is_delta = true where id = ${id}`);
  const delta = await runSet(id);
  expect(delta.partial).toBe(true);
  await expect(approveRun(held.id, actor)).rejects.toThrow(`Run ${delta.id} has since`);
});
