import { sql } from 'drizzle-orm';
import { beforeEach, expect, test } from 'vitest';
import { db, rawSql } from '@/db/connection';
import { runs } from '@/db/schema/runs';
import { importSets } from '@/db/schema/staging';
import { useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { storeDiagnosis } from '@/lib/history/duplicates/store-diagnosis';
import { doubleStaff } from '@/lib/history/duplicates/testing/staff';
import { emptyCounts } from '@/lib/history/types';
import { ensureDataSource } from '@/lib/staging/data-sources';
import { listAttention } from './list-attention';
import { readTotals } from './read-totals';

useDatabase();
beforeEach(() => rawSql()`truncate rowgate.run, rowgate.import_set cascade`);

async function load(sourceName, state, more = {}) {
  const { id, stagingTableId } = await ensureDataSource(sourceName, COMMAND_LINE);
  const [set] = await db()
    .insert(importSets)
    .values({ dataSourceId: id, stagingTableId, state, createdBy: 'Ada', ...more })
    .returning();
  return set.id;
}

function run(importSetId, status, more = {}) {
  return db()
    .insert(runs)
    .values({
      importSetId,
      dataSourceId: sql`(select data_source_id from rowgate.import_set where id = ${importSetId})`,
      status,
      rowCount: 1,
      dryRun: false,
      origin: 'console',
      counts: emptyCounts(),
      startedBy: 'Ada',
      ...more,
    });
}

const waiting = async () => (await listAttention()).items.map(({ kind, source }) => `${source}: ${kind}`);

test('a held run outlasts later files, until its own import set is run again', async () => {
  const held = await load('HR', 'loaded');
  await run(held, 'held', { guards: [{ message: 'Too many inserts.' }] });
  await run(await load('HR', 'processed'), 'committed');
  await run(held, 'dry_run', { dryRun: true });
  expect(await listAttention()).toMatchObject({
    total: 1,
    items: [{ kind: 'held_run', message: 'Too many inserts.' }],
  });
  await run(held, 'queued');
  expect(await waiting()).toEqual([]);
});

test('a failure lasts until its own source next succeeds', async () => {
  await load('Assets', 'loaded');
  await load('Sites', 'failed');
  await run(await load('HR', 'loaded'), 'failed');
  await load('Sites', 'loaded', { isTest: true });
  expect(await waiting()).toEqual(['HR: failed_run', 'Sites: failed_load', 'Assets: not_run']);
  await run(await load('HR', 'processed'), 'committed');
  expect(await waiting()).toEqual(['Sites: failed_load', 'Assets: not_run']);
});

test('neither a few rows nor a cancelled run make up for a failed file', async () => {
  const set = await load('HR', 'loaded');
  await run(set, 'failed');
  await run(set, 'committed', { partial: true });
  await run(set, 'cancelled');
  expect(await waiting()).toEqual(['HR: failed_run']);
  await run(set, 'discarded');
  expect(await waiting()).toEqual([]);
});

test('totals count only recent runs that committed', async () => {
  const set = await load('HR', 'processed');
  const counts = { ...emptyCounts(), inserted: 3, skipped: 1 };
  await run(set, 'committed', { counts });
  await run(set, 'committed', { counts });
  await run(set, 'held', { counts });
  await run(set, 'committed', { counts, createdAt: new Date('2020-01-01') });
  expect(await readTotals(7)).toEqual({ runs: 2, inserted: 6, updated: 0, ignored: 0, skipped: 2, error: 0 });
});

test('a run’s likely duplicates wait until they are repaired, and again if the repair is undone', async () => {
  const { id } = await doubleStaff(30);
  await storeDiagnosis(id);
  const kinds = async () => (await listAttention()).items.map(({ kind }) => kind);
  expect(await kinds()).toEqual(['duplicates']);
  const [repair] = await run(null, 'committed', { origin: 'repair' }).returning();
  await rawSql()`update rowgate.finding set repair_run_id = ${repair.id}`;
  expect(await kinds()).toEqual([]);
  await rawSql()`update rowgate.run set status = 'undone' where id = ${repair.id}`;
  expect(await kinds()).toEqual(['duplicates']);
});
