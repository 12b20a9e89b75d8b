import { COMMAND_LINE } from '@/lib/auth/actor';
import { memoryFile } from '@/lib/formats/memory-file';
import { ensureDataSource } from '@/lib/staging/data-sources';
import { stageFile } from '@/lib/staging/stage-file';
import { createRun } from '../create-run';
import { executeRun } from '../execute-run';
import { csv, field, key, numbered, readRun, runFeed } from './run-feed';

export const STAFF_TABLE =
  'create table staff (id serial primary key, code int, name text, active boolean default true, note text)';
export const STAFF = { target: 'staff', fields: [key('code'), field('name')] };
export const FULL_FEED = { ...STAFF, missing: { set: { active: 'false' } } };

export const people = (count, from = 1) => numbered(count, (number) => `${number},Person ${number}`, from);
export const staffFile = (rows) => csv('code,name', ...rows);
export const runStaff = (rows, map = STAFF, options = {}) => runFeed(staffFile(rows), map, options);

export async function executed(runId) {
  await executeRun(runId);
  return readRun(runId);
}

/** Stages rows under the source that `runFeed` uses. */
export async function stageStaff(rows, test = false) {
  const { id } = await ensureDataSource('feed', COMMAND_LINE);
  const file = memoryFile('feed.csv', Buffer.from(staffFile(rows)));
  return stageFile({ dataSourceId: id, file, actor: COMMAND_LINE, test });
}

export async function runSet(importSetId) {
  return executed(await createRun({ importSetId, dryRun: false, origin: 'console', actor: COMMAND_LINE }));
}
