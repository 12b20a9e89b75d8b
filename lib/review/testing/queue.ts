import { rawSql } from '@/db/connection';
import { executeRun } from '@/lib/transform/execute-run';
import { csv, field, key, readRun, resetTables, runFeed } from '@/lib/transform/testing/run-feed';
import { listGroups } from '../list-groups';
import { listQueuedRows } from '../list-rows';
import { retryReviewRows } from '../retry-rows';

export const ANALYST = { id: null, name: 'Ana Lyst', role: 'analyst' };
const ALL = { offset: 0, limit: 1000 };

export const PEOPLE = {
  target: 'person',
  fields: [key('code'), field('name'), field('dept', 'department'), field('age')],
};

export const resetPeople = (more = '') =>
  resetTables(`
    create table department (id serial primary key, name text);
    insert into department (name) values ('Finance'), ('Sales'), ('Engineering');
    create table person (id serial primary key, code text, name text, department int references department, age int,
      active boolean default true); ${more}`);

export const load = (rows, map = {}, options = {}) =>
  runFeed(csv('code,name,dept,age', ...rows), { ...PEOPLE, ...map }, options);

export const groups = async (selection = {}) => (await listGroups(selection, ALL)).groups;
export const queued = (selection = {}) => listQueuedRows(selection, ALL);
/** Each waiting row's first cell and cause. */
export const queue = async (selection = {}) =>
  (await queued(selection)).map(({ cells, cause }) => `${cells[0]} ${cause}`).sort();

export async function finish(id) {
  await executeRun(id);
  return readRun(id);
}

export async function retry(selection, fix = undefined) {
  const [id] = await retryReviewRows({ selection, fix }, ANALYST);
  return finish(id);
}

export const people = async () =>
  (
    await rawSql()`select concat_ws('|', code, person.name, department.name, age) as line
      from person left join department on department.id = person.department order by code, person.id`
  ).map(({ line }) => line);
