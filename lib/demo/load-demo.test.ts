import { expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { readOutcomesOfRows } from '@/lib/history/read-outcomes';
import { unregisterTable } from '@/lib/targets/unregister-table';
import { createRun } from '@/lib/transform/create-run';
import { executeRun } from '@/lib/transform/execute-run';
import { findDemo } from './find-demo';
import { loadDemo } from './load-demo';

useDatabase();

test('it refuses to touch a table of the same name, and makes nothing', async () => {
  await lines('create table incident (id int primary key)');
  await expect(loadDemo(COMMAND_LINE)).rejects.toThrow('already has incident');
  expect(await lines(`select to_regclass('sys_user'), (select count(*) from rowgate.data_source)`)).toEqual(['∅|0']);
  await lines('drop table incident');
});

test('each map does what its lesson says', async () => {
  await loadDemo(COMMAND_LINE);
  const { importSetId, lessons } = await findDemo();
  const outcomes = [];
  for (const { saved } of lessons) {
    const runId = await createRun({
      importSetId,
      mapIds: [saved.id],
      dryRun: true,
      origin: 'console',
      actor: COMMAND_LINE,
    });
    await executeRun(runId);
    const rows = await readOutcomesOfRows(runId, [1, 2, 3, 4]);
    outcomes.push(rows.map(({ state, flags }) => [state, ...flags].join('+')));
  }
  expect(outcomes).toEqual([
    ['updated', 'updated+foreign_insert', 'inserted', 'inserted'],
    ['updated', 'updated+foreign_insert', 'inserted', 'updated+matched_on_empty'],
    ['updated', 'skipped', 'updated', 'inserted'],
  ]);
});

test('loading it again restores only what is missing', async () => {
  await loadDemo(COMMAND_LINE);
  const first = await findDemo();
  await lines(`update sys_user set phone = '1'`);
  await lines(`delete from rowgate.transform_map where name like 'Demo 1%'`);
  await loadDemo(COMMAND_LINE);
  const { importSetId, lessons } = await findDemo();
  expect(importSetId).toBe(first.importSetId);
  expect(lessons.map(({ saved }) => saved.active)).toEqual([false, false, true]);
  expect(await lines(`select count(*) from sys_user where phone = '1'`)).toEqual(['4']);
  await expect(unregisterTable('sys_user', COMMAND_LINE)).rejects.toThrow('is the target of “Demo 3');
});
