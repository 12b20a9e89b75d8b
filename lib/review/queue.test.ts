import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { lines } from '@/db/testing/lines';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { undoRun } from '@/lib/history/undo/undo-run';
import { csv, field, key, numbered, runFeed } from '@/lib/transform/testing/run-feed';
import { awaitsReviewSql, countAwaitingReview, purgeReview } from './awaiting';
import { dismissRows, reopenRows } from './dismiss-rows';
import { countReview } from './list-groups';
import { ANALYST, groups, load, PEOPLE, queue, queued, resetPeople } from './testing/queue';

useDatabase();
beforeEach(() => resetPeople());

const waitingSets = async () =>
  (await lines(`select id from rowgate.import_set where ${awaitsReviewSql('import_set.id')} order by id`)).map(Number);

test('groups rows by cause and value, largest first, with what they may have meant', async () => {
  await load([
    'a,A,Finanse,1',
    'b,B, FINANSE ,1',
    'c,C,Eng,1',
    'd,D,Legal,1',
    'e,E,Sales,old',
    'f,F,Sales',
    'g,G,Sales,1',
  ]);
  expect(
    (await groups()).map(({ rows, state, cause, value, suggestions }) => [rows, state, cause, value, ...suggestions]),
  ).toEqual([
    [2, 'skipped', 'unknown_reference', 'Finanse', 'Finance'],
    [1, 'skipped', 'unknown_reference', 'Eng', 'Engineering'],
    [1, 'skipped', 'unknown_reference', 'Legal'],
    [1, 'error', 'invalid_value', 'old'],
    [1, 'flagged', 'short_row', null],
  ]);
  expect((await countReview()).states).toEqual({ skipped: 4, error: 1, flagged: 1, dismissed: 0 });
  expect(await queue({ search: 'legal' })).toEqual(['d unknown_reference']);
});

test('suggests choices, and searches a large table for one value', async () => {
  await resetPeople(`create type level as enum ('junior', 'senior'); alter table person add level level;
    insert into department (name) select md5(n::text) from generate_series(1, 6000) n;
    insert into department (name) values ('Marketing')`);
  await runFeed(csv('code,dept,level', 'a,Narketing,junior', 'b,Sales,senoir'), {
    target: 'person',
    fields: [key('code'), field('dept', 'department'), field('level')],
  });
  expect((await groups()).map(({ suggestions }) => suggestions[0])).toEqual(['Marketing', 'senior']);
});

test('only committed runs leave rows', async () => {
  await load(['a,A,Legal,1'], {}, { dryRun: true });
  expect((await load(numbered(30, (n) => `p${n},P,Legal,1`))).status).toBe('held');
  expect(await countAwaitingReview()).toBe(0);
});

test('a row that comes every night is there once, and holds only the newest set', async () => {
  const rows = ['a,A,Legal,1', ',Keyless,Sales,1', 'c,Park, Cy,Sales,1', 'd,D\0,Sales,1'];
  await load(rows);
  const [{ firstSeenAt }] = await queued();
  await load(rows.toReversed());
  const last = await load(rows);
  expect(await queue()).toEqual([' empty_key', 'a unknown_reference', 'c malformed_row', 'd invalid_value']);
  expect(await queued()).toMatchObject(rows.map(() => ({ loads: 3, firstSeenAt, runId: last.id })));
  expect(await waitingSets()).toEqual([last.importSetId]);
});

test('a delta feed closes only the rows that it names with the value at fault', async () => {
  await load(['a,A,Legal,1', 'b,B,Legal,1', 'c,C,Legal,1', ',Keyless,Sales,1']);
  await load([' A ,A,Sales,1', 'c,C']);
  expect(await queue()).toEqual([' empty_key', 'b unknown_reference', 'c short_row', 'c unknown_reference']);
});

test('a full feed replaces all that came before it', async () => {
  const full = { missing: { set: { active: 'false' } } };
  await load(['a,A,Legal,1', ',B,Sales,1'], full);
  await load(['b,B,Sales,1'], full);
  expect(await queue()).toEqual([]);
});

test('where a script gives the key, the matched record stands for it', async () => {
  const map = {
    fields: [{ script: 'answer = source.u_code', target: 'code', coalesce: true }, ...PEOPLE.fields.slice(1)],
  };
  await load(['a,A,Sales,1'], map);
  await load(['a,A,Legal,1'], map);
  expect(await queue()).toEqual(['a unknown_reference']);
  await load(['a,A,Finance,1'], map);
  expect(await queue()).toEqual([]);
});

test('after any nights of a delta feed, the queue holds the keys whose last row was bad', async () => {
  const night = fc.uniqueArray(
    fc.tuple(fc.constantFrom('a', 'b', 'c', 'd'), fc.constantFrom('Sales', 'Legal', 'Law')),
    {
      selector: ([code]) => code,
      minLength: 1,
    },
  );
  const property = fc.asyncProperty(fc.array(night, { minLength: 2, maxLength: 4 }), async (nights) => {
    await resetPeople();
    for (const rows of nights) await load(rows.map(([code, dept]) => `${code},N,${dept},1`));
    const expected = [...new Map(nights.flat())].filter(([, dept]) => dept !== 'Sales');
    expect((await queued()).map(({ cells, value }) => [cells[0], value]).sort()).toEqual(expected.sort());
  });
  await fc.assert(property, { seed: 5, numRuns: 6 });
});

test('undoing a run takes its rows out, and brings back those that it alone had closed', async () => {
  await load(['a,A,Legal,1', 'b,B,Legal,1', 'c,C,Legal,1']);
  const second = await load(['a,A,Sales,1', 'b,B,Law,1', 'c,C,Law,1', 'd,D,Law,1']);
  await load(['c,C,Sales,1']);
  await undoRun(second.id, COMMAND_LINE);
  expect((await queued()).map(({ cells }) => `${cells[0]} ${cells[2]}`)).toEqual(['a Legal', 'b Legal']);
});

test('a dismissal outlives its import set, covers only the same fault, and can be taken back', async () => {
  await load(['a,A,Legal,1', 'b,B,Legal,1']);
  expect(await dismissRows({ selection: { group: (await groups())[0].groupKey }, note: 'Contractors' }, ANALYST)).toBe(
    2,
  );
  expect(await waitingSets()).toEqual([]);
  await lines('delete from rowgate.import_set');
  await purgeReview();
  expect(await lines('select count(*) from rowgate.review_row')).toEqual(['0']);

  await load(['a,A,Legal,1', 'b,B,Law,1', 'c,C,Legal,1']);
  expect(await queue()).toEqual(['b unknown_reference', 'c unknown_reference']);
  const [{ id, dismissal }] = await queued({ dismissed: true });
  expect(dismissal).toMatchObject({ note: 'Contractors', dismissedBy: ANALYST.name });

  await reopenRows({ id }, ANALYST);
  await expect(reopenRows({ id }, ANALYST)).rejects.toThrow('Reload');
  await load(['a,A,Legal,1']);
  expect(await countAwaitingReview()).toBe(3);
  expect(await lines(`select action from rowgate.audit_entry where actor_name = 'Ana Lyst' order by id`)).toEqual([
    'Dismissed rows',
    'Reopened rows',
  ]);
});
