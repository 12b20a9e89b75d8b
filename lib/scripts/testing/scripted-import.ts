import { beforeEach } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { registerTable } from '@/lib/targets/register-table';
import { csv, runFeed } from '@/lib/transform/testing/run-feed';
import { readLog } from '../log/read-log';

const TABLES = `
  create table department (id serial primary key, code text unique, name text not null);
  create type worker_type as enum ('employee', 'contractor');
  create table person (
    id serial primary key, employee_number text, email text, name text, phone varchar(12),
    department int references department, manager int references person, worker_type worker_type, skills text[],
    start_date date, last_login timestamptz, salary numeric(12, 2) check (salary >= 0), visits int,
    active boolean not null default true);
  create table note (id serial primary key, name text, person int references person on delete cascade)`;

export function resetPeople() {
  return lines(`
    truncate note, person, department restart identity;
    insert into department (code, name) values ('FIN', 'Finance'), ('IT', 'IT');
    insert into person (employee_number, email, name, department, manager, salary, visits, active, start_date, last_login, skills)
    values
      ('E1', 'ida.voss@example.test', 'Ida Voss', 1, null, 100.50, 0, true, '2020-01-31', '2024-07-01 22:30Z', '{sql,tax}'),
      ('E2', 'Omar.T@example.test', 'Omar T', 1, 1, 200, 3, true, '2021-06-01', null, null),
      ('E3', '', 'Lin Abara', 2, 2, null, 10, false, null, null, null)`);
}

/** Gives each test of the file three people, two departments, no notes and no business rules. */
export function usePeople() {
  useDatabase();
  let made = false;
  beforeEach(async () => {
    if (!made) {
      await lines(TABLES);
      for (const table of ['person', 'note']) await registerTable(table, COMMAND_LINE);
      made = true;
    }
    await lines('delete from rowgate.business_rule');
    await resetPeople();
  });
}

export const on = (when, script, more = {}) => ({ when, script, ...more });
export const KEY = { source: 'id', target: 'employee_number', coalesce: true };
export const NAME = { source: 'name', target: 'name' };

/** Imports CSV lines into `person`. `logged` is the log's messages. */
export async function runMap(rows, map, options = {}) {
  const run = await runFeed(
    csv(...rows),
    { target: 'person', fields: [KEY, NAME], ...map },
    { approve: true, ...options },
  );
  const log = await readLog(run.id, {}, { offset: 0, limit: 10_000 });
  return { run, outcomes: run.outcomes, states: run.states, logged: log.map(({ message }) => message) };
}

/** Runs code as an onStart script, and gives what it returns. What it throws is thrown. */
export async function evaluate(code, map = {}) {
  const script = `log.info(JSON.stringify((function () { ${code} })() ?? null)); ignore = true;`;
  const { run, logged } = await runMap(['id,name', 'E9,x'], { ...map, scripts: [on('onStart', script)] });
  if (run.status !== 'committed') throw new Error(run.message);
  return JSON.parse(logged.at(-1));
}
