import { expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { parseMap } from '@/lib/maps/parse-map';
import { withAdvisedKey } from '@/lib/maps/with-key';
import { registerTable } from '@/lib/targets/register-table';
import { csv, field, key, resetTables, runFeed } from '@/lib/transform/testing/run-feed';
import { countFindings } from '../duplicates/read-findings';
import { diagnose, dotted, doubleStaff, initial, STAFF_MAP, STAFF_TABLE, staffFeed } from '../duplicates/testing/staff';
import { undoRun } from '../undo/undo-run';
import { applyRepair } from './apply-repair';
import { previewRepair } from './preview-repair';
import { readRepair } from './read-repair';
import { repairRequestSchema } from './types';

useDatabase();

const PEOPLE = 'select id, email, employee_number, manager, active from person order by id';
const requestFor = (run, choices = {}) => repairRequestSchema.parse({ runId: run.id, step: 0, ...choices });

async function repair(run, choices = {}) {
  const request = requestFor(run, choices);
  const preview = await previewRepair((await diagnose(run)).context, request);
  const id = await applyRepair(request, preview.pairs, COMMAND_LINE);
  return { id, preview, ...(await readRepair(id)).result };
}

test('after a repair the next run is clean, with the old key or the better one', async () => {
  const map = { ...STAFF_MAP, missing: { set: { active: 'false' } } };
  const run = await doubleStaff(3, { map });
  expect(run.counts).toMatchObject({ inserted: 3, missing: 3 });
  expect(await repair(run)).toMatchObject({ repaired: 3, moved: [], leftPairs: [] });
  expect(await lines(PEOPLE)).toEqual([
    '1|apark@example.test|E100|∅|t',
    '2|bpark@example.test|E101|1|t',
    '3|cpark@example.test|E102|1|t',
    '4|∅|∅|∅|f',
    '5|∅|∅|4|f',
    '6|∅|∅|4|f',
  ]);
  for (const next of [map, withAdvisedKey(parseMap(map), ['employee_number'])]) {
    const night = await runFeed(staffFeed(3, initial), next);
    expect(night).toMatchObject({ status: 'committed', counts: { ignored: 3, flagged: 0, missing: 0 } });
    expect(night.outcomes.map(({ targetId }) => targetId)).toEqual(['1', '2', '3']);
  }
});

test('references from any table are shown, the chosen ones move, and undo puts everything back', async () => {
  const run = await doubleStaff(3, {
    tables: `${STAFF_TABLE}
      create table ticket (id serial primary key, caller int references person, closer int references person);
      create table badge (id serial primary key, holder int references person);
      create table member (id serial primary key, person int references person, club text, unique (person, club));`,
  });
  await lines('insert into ticket (caller, closer) values (4, 5), (1, null), (6, 6)');
  await lines('insert into badge (holder) values (4)');
  await lines("insert into member (person, club) values (1, 'chess'), (4, 'chess'), (5, 'chess')");
  for (const table of ['ticket', 'member']) await registerTable(table, COMMAND_LINE);
  const everything = () =>
    Promise.all(['person', 'ticket', 'badge', 'member'].map((table) => lines(`select * from ${table} order by id`)));
  const before = await everything();

  const { id, preview, moved, leftReferences } = await repair(run, { keepReferences: ['ticket.closer'] });
  expect(preview.references.map(({ id, count, fixedBecause }) => [id, count, fixedBecause])).toEqual([
    ['badge.holder', 1, expect.stringContaining('Register badge')],
    ['member.person', 2, null],
    ['ticket.caller', 2, null],
    ['ticket.closer', 2, null],
  ]);
  expect(moved).toEqual([
    { field: 'member.person', count: 1 },
    { field: 'ticket.caller', count: 2 },
  ]);
  expect(leftReferences).toEqual([{ count: 1, reason: expect.stringContaining('member_person_club_key') }]);
  expect((await everything()).slice(1)).toEqual([
    ['1|1|5', '2|1|∅', '3|3|6'],
    ['1|4'],
    ['1|1|chess', '2|4|chess', '3|2|chess'],
  ]);
  expect(await countFindings(run.id, 0)).toEqual({ likely: 0, possible: 0, repaired: 3 });

  await undoRun(id, COMMAND_LINE);
  expect(await everything()).toEqual(before);
  expect(await countFindings(run.id, 0)).toEqual({ likely: 3, possible: 0, repaired: 0 });
  expect((await repair(run)).repaired).toBe(3);
});

test('a mandatory key gets a marked value, and a pair that cannot be merged is left whole', async () => {
  const tables = `${STAFF_TABLE.replace('email text unique', 'email text not null unique')}
    create table alias (id serial primary key, email text references person (email) on update cascade);`;
  const run = await doubleStaff(6, { tables });
  await diagnose(run);
  await lines("insert into alias (email) values ('bo.park@example.test')");
  await lines("alter table person add constraint picky check (id <> 3 or email like 'cyra%')");
  await lines("update person set employee_number = 'E999', name = 'Someone Else' where id = 10");
  const { repaired, leftPairs, preview } = await repair(run, { exceptRows: [5] });
  expect(preview.page.map(({ row, obstacle }) => `${row}${obstacle ? ' left' : ''}`)).toEqual([
    '1',
    '2 left',
    '3',
    '4 left',
    '6',
  ]);
  expect(repaired).toBe(2);
  expect(leftPairs.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('alias.email refers to it'),
    expect.stringContaining('no longer agree'),
    expect.stringContaining('picky'),
  ]);
  expect(await lines('select email, active from person where id in (3, 7, 9) order by id')).toEqual([
    'cyra.park@example.test|t',
    'duplicate-7-apark@example.test|f',
    'cpark@example.test|t',
  ]);
  // A duplicate that stays in use now reports to the original.
  expect(await lines('select manager from person where id = 9')).toEqual(['1']);
});

test('a duplicate of a duplicate goes to the record that survived', async () => {
  await resetTables(
    `create table part (id serial primary key, code text, name text); insert into part values (0, '007', 'Anvil')`,
  );
  const map = { target: 'part', fields: [key('code'), field('name')] };
  const second = await runFeed(csv('code,name', '7,Anvil'), map);
  const third = await runFeed(csv('code,name', '07,Anvil'), map);
  await lines("update part set code = 'x' where id = 0");
  expect((await diagnose(third)).pairs).toEqual(['1 likely 1']);
  await lines("update part set code = '007' where id = 0");
  await repair(second);
  await repair(third);
  expect(await lines('select id, code from part order by id')).toEqual(['0|07', '1|∅', '2|∅']);
});

test('of two repairs at once, one is refused', async () => {
  const run = await doubleStaff(3);
  await diagnose(run);
  const results = await Promise.allSettled([1, 2].map(() => applyRepair(requestFor(run), 3, COMMAND_LINE)));
  expect(results.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    expect.stringContaining('no longer those of the preview'),
  ]);
  expect(await lines("select count(*) from rowgate.run where origin = 'repair'")).toEqual(['1']);
});

test('a run that is not applied, or is keyed on the primary key, cannot be repaired', async () => {
  await resetTables(
    `${STAFF_TABLE} create table part (code text primary key, name text); insert into part values ('007', 'Anvil')`,
  );
  await runFeed(staffFeed(2, dotted), STAFF_MAP);
  await expect(repair(await runFeed(staffFeed(2, initial), STAFF_MAP, { dryRun: true }))).rejects.toThrow(
    'is not applied',
  );
  const run = await runFeed(csv('code,name', '7,Anvil'), { target: 'part', fields: [key('code'), field('name')] });
  await expect(repair(run)).rejects.toThrow('is the table’s primary key');
});
