import { beforeEach, expect, test } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { lines } from '@/db/testing/lines';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { deleteHistorySql } from '@/lib/cleanup/delete-history';
import { undoRun } from '@/lib/history/undo/undo-run';
import { findMapByName } from '@/lib/maps/find-map';
import { getImportSet } from '@/lib/staging/import-sets';
import { readRows } from '@/lib/staging/read-rows';
import { approveRun } from '@/lib/transform/approve-run';
import { csv, field, key, numbered, runFeed } from '@/lib/transform/testing/run-feed';
import { replaceItem } from './edits';
import { listRowRetries } from './list-retries';
import { decideProposal, listProposals } from './proposals';
import { retryReviewRows } from './retry-rows';
import { ANALYST, finish, groups, load, people, queue, queued, resetPeople, retry } from './testing/queue';

useDatabase();
beforeEach(() => resetPeople());

const firstGroup = async () => ({ group: (await groups())[0].groupKey });
const firstRow = async () => ({ id: (await queued())[0].id });
const otherFeed = (...rows) =>
  runFeed(csv('code,name', ...rows), { name: 'other', target: 'person', fields: [key('code'), field('name')] });

test('a group’s fix runs just its rows, keeps the originals, and marks nothing as missing', async () => {
  const first = await load(['a,A,Sales,1', 'b,B,Finanse,2', 'c,C,finanse,3', 'd,D,Legal,4'], {
    missing: { set: { active: 'false' } },
  });
  const run = await retry(await firstGroup(), { value: 'Finance' });
  expect(run).toMatchObject({ status: 'committed', partial: true, rowCount: 2, counts: { inserted: 2, missing: 0 } });
  expect(await people()).toEqual(['a|A|Sales|1', 'b|B|Finance|2', 'c|C|Finance|3']);
  expect(await queue()).toEqual(['d unknown_reference']);
  const [staged] = await readRows(first.importSetId, [2]);
  expect(await listRowRetries(await getImportSet(first.importSetId), staged)).toMatchObject([
    { id: run.id, outcome: { state: 'inserted' }, fixes: [{ field: 'dept', before: 'Finanse', after: 'Finance' }] },
  ]);
  expect(await lines(`select detail ->> 'fix' from rowgate.audit_entry where link = '/runs/${run.id}'`)).toEqual([
    'u_dept = "Finance"',
  ]);
});

test('undoing a retry takes its records out and puts its rows back', async () => {
  await load(['a,A,Finanse,1']);
  await undoRun((await retry(await firstGroup(), { value: 'Finance' })).id, COMMAND_LINE);
  expect([await people(), await queue()]).toEqual([[], ['a unknown_reference']]);
});

test('a row with two faults keeps its first fix while the second is made', async () => {
  await load(['a,A,Finanse,old']);
  await retry(await firstGroup(), { value: '40' });
  expect(await queue()).toEqual(['a unknown_reference']);
  await retry(await firstGroup(), { value: 'Finance' });
  expect(await people()).toEqual(['a|A|Finance|40']);
});

test('a malformed row is fixed only by a value for each column', async () => {
  await load(['a,Park, Ada,Sales,1', 'b,B,Sales,2,', 'c,C,Sales,3', 'd,D,Sales,4']);
  await expect(retry(await firstGroup(), { value: 'x' })).rejects.toThrow('One value cannot');
  await expect(retry(await firstRow(), { cells: ['a', 'Park', ' Ada', 'Sales', '1'] })).rejects.toThrow(
    '5 values for 4',
  );
  expect((await retry({})).states).toEqual(['error:malformed_row', 'error:malformed_row']);
  await retry(await firstRow(), { cells: ['a', 'Park, Ada', 'Sales', '1'] });
  await retry(await firstRow(), { cells: ['b', 'B', 'Sales', '2'] });
  expect(await people()).toEqual(['a|Park, Ada|Sales|1', 'b|B|Sales|2', 'c|C|Sales|3', 'd|D|Sales|4']);
});

test('a flagged row that was inserted without a key is not inserted again', async () => {
  await load(['a,A,Legal,1', 'b,B'], { fields: [field('code'), field('dept', 'department')] });
  expect((await retry({})).rowCount).toBe(1);
  await expect(retry({ state: 'flagged' })).rejects.toThrow('inserted twice');
});

test('a load that commits after the retry was asked for is not overwritten until the analyst says so', async () => {
  await load(['a,Old,Finanse,1', 'b,B,Finanse,2']);
  const selection = await firstGroup();
  const [id] = await retryReviewRows({ selection, fix: { value: 'Finance' } }, ANALYST);
  await expect(retry(selection)).rejects.toThrow('being retried');
  const later = await otherFeed('a,New');
  expect((await finish(id)).message).toContain('Left out 1 row that would have overwritten');
  expect(await people()).toEqual(['a|New', 'b|B|Finance|2']);
  expect((await queued())[0].conflict).toBe(
    `Run ${later.id} has since written name, now “New”; this row would make it “Old”.`,
  );

  // The choice covers what was shown, and no load after it.
  await otherFeed('a,Newer');
  await retry(selection, { overwrite: true });
  expect((await queued())[0].conflict).toContain('“Newer”');
  await retry(selection, { overwrite: true });
  expect(await people()).toEqual(['a|Old|Finance|1', 'b|B|Finance|2']);
  expect(await queue()).toEqual([]);
});

test('earlier loads and other fields are no conflict, but a later row of the same file is', async () => {
  await otherFeed('a,Earlier');
  await load(['a,A,Finanse,1', 'b,,Finanse,2', 'c,First,Finanse,3', 'c,Second,Sales,3']);
  await otherFeed('b,Later');
  await retry(await firstGroup(), { value: 'Finance' });
  expect(await people()).toEqual(['a|A|Finance|1', 'b|Later|Finance|2', 'c|Second|Sales|3']);
  expect((await groups({ state: 'skipped' }))[0]).toMatchObject({ rows: 1, conflicts: 1 });
});

test('a later load whose history is gone is a conflict for any update', async () => {
  await load(['a,Old,Finanse,1', 'b,B,Finanse,2']);
  await lines(deleteHistorySql([(await otherFeed('a,New')).id]));
  await retry(await firstGroup(), { value: 'Finance' });
  expect(await people()).toEqual(['a|New', 'b|B|Finance|2']);
  expect((await queued())[0].conflict).toContain('no longer on record');
});

test('a row that a later load puts right while its retry waits is left out', async () => {
  await load(['a,Old,Finanse,1']);
  const [id] = await retryReviewRows({ selection: await firstGroup(), fix: { value: 'Finance' } }, ANALYST);
  await load(['a,New,Sales,1']);
  expect(await finish(id)).toMatchObject({
    status: 'committed',
    states: [],
    message: expect.stringContaining('no longer awaited'),
  });
  expect(await people()).toEqual(['a|New|Sales|1']);
});

test('neither many failures nor many inserts hold a retry that leaves the keys alone', async () => {
  await load(['x,X,Sales,1', ...numbered(40, (n) => `p${n},P,Legal,1`)], {}, { approve: true });
  expect(await retry({})).toMatchObject({ status: 'committed', counts: { skipped: 40 } });
  await lines("insert into department (name) values ('Legal')");
  expect(await retry({})).toMatchObject({ status: 'committed', counts: { inserted: 40 } });
});

test('a held retry is approved for its own rows only', async () => {
  await lines("insert into person (code) values ('a'), ('a')");
  await load(['a,A,Finanse,1', 'b,B,Sales,2']);
  await lines("update person set name = 'Edited' where code = 'b'");
  const held = await retry(await firstGroup(), { value: 'Finance' });
  expect(held).toMatchObject({ status: 'held', guardNames: ['multiple_matches'] });
  await load(['c,C,Sales,3']);
  expect(await finish(await approveRun(held.id, COMMAND_LINE))).toMatchObject({ status: 'committed', rowCount: 1 });
  expect(await people()).toEqual(['a|A|Finance|1', 'a', 'b|Edited|Sales|2', 'c|C|Sales|3']);
});

test('a proposed mapping changes the map only once an admin agrees', async () => {
  await load(['a,A,Finanse,1', 'b,B,Sails,1']);
  await retry(await firstGroup(), { value: 'Finance', propose: true });
  await retry(await firstGroup(), { value: 'Sales', propose: true });
  expect((await findMapByName('feed')).version).toBe(1);
  const [agreed, declined] = await listProposals();
  await decideProposal(agreed.id, true, COMMAND_LINE);
  await decideProposal(declined.id, false, COMMAND_LINE);
  await expect(decideProposal(declined.id, true, COMMAND_LINE)).rejects.toThrow('already been decided');
  const { version, definition } = await findMapByName('feed');
  expect([version, definition.fields[2].values]).toEqual([2, { Finanse: 'Finance' }]);
  expect((await load(['c,C,FINANSE,1', 'd,D,Sails,1'], definition)).states).toEqual([
    'inserted',
    'skipped:unknown_reference',
  ]);
});

test('a fix to one item of a list leaves the others', () => {
  expect(replaceItem('red; blu; bluish', 'blu', 'blue')).toBe('red;blue; bluish');
  expect(replaceItem('["a, b","c"]', 'a, b', '$&')).toBe('["$&","c"]');
});
