import { beforeEach, expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE as actor } from '@/lib/auth/actor';
import { memoryFile } from '@/lib/formats/memory-file';
import { undoRun } from '@/lib/history/undo/undo-run';
import { getMap } from '@/lib/maps/find-map';
import { ensureDataSource } from '@/lib/staging/data-sources';
import { stageFile } from '@/lib/staging/stage-file';
import { loadCatalog } from '@/lib/targets/catalog';
import { registerTable } from '@/lib/targets/register-table';
import { createRun } from '@/lib/transform/create-run';
import { executeRun } from '@/lib/transform/execute-run';
import { previewMap } from '@/lib/transform/preview-map';
import { csv, readRun, resetTables } from '@/lib/transform/testing/run-feed';
import { applyWorkerSync } from './apply-template';
import { proposeColumns, proposeDestination } from './propose';
import { workerSyncSchema } from './schema';

useDatabase();
beforeEach(() => resetTables(''));

const HEADER = 'Employee ID,First Name,Last Name,Job Title,Manager ID,Dept Code,Location,Status';
const FIRST = [
  'E2,Bo,Lund,Clerk,E1,FIN,OSL,Active',
  'E1,Ada,Voss,Director,,FIN,OSL,Active',
  'E3,Cy,Abara,Clerk,E1,IT,BER,Active',
  'E4,Di,Roy,Clerk,E1,it,BER,Active',
];

async function stage(rows, header = HEADER) {
  const { id } = await ensureDataSource('HR', actor);
  return stageFile({ dataSourceId: id, file: memoryFile('hr.csv', csv(header, ...rows)), actor });
}

async function run(set) {
  const id = await createRun({ importSetId: set.id, dryRun: false, origin: 'console', actor });
  await executeRun(id);
  const ended = await readRun(id);
  expect([ended.status, ended.message]).toEqual(['committed', null]);
  return ended;
}

async function apply(set, table, changes = {}) {
  const catalog = await loadCatalog();
  const proposal = { columns: proposeColumns(set.columns), ...proposeDestination(catalog, catalog[table]) };
  const sync = { importSetId: set.id, statuses: {}, groupsFrom: ['department', 'title'], ...proposal, ...changes };
  return applyWorkerSync(workerSyncSchema.parse(sync), actor);
}

const memberships = () =>
  lines(`select employee_id, string_agg(g.name, ', ' order by g.name) from worker_group_member
    join worker on worker.sys_id = person join worker_group g on g.sys_id = member_of group by 1 order by 1`);

test('makes the tables, then follows joiners, movers and leavers without touching memberships made by hand', async () => {
  const set = await stage(FIRST);
  await apply(set);
  await run(set);
  expect(await memberships()).toEqual([
    'E1|Department: FIN, Title: Director',
    'E2|Department: FIN, Title: Clerk',
    'E3|Department: IT, Title: Clerk',
    'E4|Department: IT, Title: Clerk',
  ]);
  await lines(`insert into worker_group_member (person, member_of) select worker.sys_id, g.sys_id from worker, worker_group g
    where (employee_id, g.name) in (('E2', 'Title: Director'), ('E2', 'Department: IT'), ('E3', 'Department: FIN'))`);

  const second = [
    'E6,Fay,Ito,Clerk,E5,IT,BER,Active',
    'E5,Eli,Marsh,Lead,E1,IT,BER,Active',
    'E1,Ada,Voss,Director,,FIN,OSL,Active',
    'E2,Bo,Lund,,,IT,BER,Active',
    'E4,Di,Roy,Clerk,E1,IT,BER,Terminated',
    'E7,Gus,Pike,Clerk,E1,NOPE,BER,Active',
  ];
  expect((await run(await stage(second))).states.at(-1)).toBe('skipped:unknown_reference');
  expect(
    await lines(`select w.employee_id, w.name, boss.employee_id, w.active from worker w
      left join worker boss on boss.sys_id = w.manager order by 1`),
  ).toEqual([
    'E1|Ada Voss|∅|t',
    'E2|Bo Lund|∅|t',
    'E3|Cy Abara|E1|f',
    'E4|Di Roy|E1|f',
    'E5|Eli Marsh|E1|t',
    'E6|Fay Ito|E5|t',
  ]);
  const after = [
    'E1|Department: FIN, Title: Director',
    'E2|Department: IT, Title: Director',
    'E3|Department: FIN',
    'E5|Department: IT, Title: Lead',
    'E6|Department: IT, Title: Clerk',
  ];
  expect(await memberships()).toEqual(after);

  const again = await run(await stage(second));
  expect(await lines(`select from rowgate.change_block where run_id = ${again.id}`)).toEqual([]);
  await run(await stage([...second, FIRST[2]]));
  expect(await memberships()).toEqual(after.with(2, 'E3|Department: FIN, Department: IT, Title: Clerk'));
});

test('fits tables that exist, and a file without a status', async () => {
  await resetTables(`
    create table dept (id serial primary key, name text, dept_code text);
    create table staff (id serial primary key, employee_number text, full_name text, dept_id int references dept,
      is_active boolean);
    create table team (id uuid primary key default gen_random_uuid(), name text);
    create table team_member (id serial primary key, staff_id int references staff, team_id uuid references team);
    insert into dept (name, dept_code) values ('Finance', 'FIN')`);
  for (const name of ['staff', 'team_member']) await registerTable(name, actor);
  const header = 'Emp No,Name,Department';
  const set = await stage(['1,Ada,FIN', '2,Bo,FIN'], header);
  await apply(set, 'staff', { groupsFrom: ['department'] });
  await run(set);
  await run(await stage(['1,Ada,FIN'], header));
  expect(
    await lines(`select full_name, is_active, team.name from staff
      left join team_member on staff_id = staff.id left join team on team.id = team_id order by 1`),
  ).toEqual(['Ada|t|Department: FIN', 'Bo|f|∅']);
});

test('a preview and a dry run leave no memberships, and undo takes them back', async () => {
  const set = await stage(FIRST);
  const { definition } = await getMap(await apply(set));
  const { outcomes } = await previewMap({ importSetId: set.id, definition, rows: [1, 2] });
  expect(outcomes.map(({ state }) => state)).toEqual(['inserted', 'inserted']);
  await executeRun(await createRun({ importSetId: set.id, dryRun: true, origin: 'console', actor }));
  expect(await memberships()).toEqual([]);
  await run(set);
  const before = await memberships();
  await undoRun((await run(await stage(['E1,Ada,Voss,Chair,,IT,OSL,Active']))).id, actor);
  expect(await memberships()).toEqual(before);
});

test('makes nothing when a name is taken', async () => {
  await resetTables('create table worker_group_member (id int)');
  await expect(apply(await stage(FIRST))).rejects.toThrow('worker_group_member is taken');
  expect(await lines("select tablename from pg_tables where schemaname = 'public'")).toEqual(['worker_group_member']);
});
