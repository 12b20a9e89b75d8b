import { csv, field, key, numbered, resetTables, runFeed } from '@/lib/transform/testing/run-feed';
import { loadRunContext } from '../../run-context';
import { readDiagnosis } from '../diagnose-run';
import { readFindings } from '../read-findings';
import { storeDiagnosis } from '../store-diagnosis';

const FIRST = ['Ada', 'Bo', 'Cyra', 'Dev', 'Edda', 'Finn', 'Gus', 'Hana', 'Ivo', 'Juno'];
const LAST = ['Park', 'Lind', 'Okafor', 'Marsh', 'Novak', 'Reyes', 'Sato', 'Voss', 'Quist', 'Abara'];

export const STAFF_TABLE = `create table person (id serial primary key, email text unique, employee_number text, name text,
  department text, title text, manager int references person, active boolean not null default true);`;

export const STAFF_MAP = {
  name: 'hr-to-people',
  target: 'person',
  fields: [
    key('email'),
    ...['employee_number', 'name', 'department', 'title'].map((name) => field(name)),
    field('manager', 'manager', { referenceField: 'email' }),
  ],
};

export const dotted = (first, last) => `${first}.${last}@example.test`.toLowerCase();
export const initial = (first, last) => `${first[0]}${last}@example.test`.toLowerCase();

/** Up to a hundred people with names of their own. The first manages the rest. */
export function staffFeed(count, address, ...more) {
  const rows = numbered(
    count,
    (at) => {
      const [first, last] = [FIRST[at % 10], LAST[Math.floor(at / 10)]];
      const manager = at ? address(FIRST[0], LAST[0]) : '';
      return `${address(first, last)},E${100 + at},${first} ${last},${at % 2 ? 'Sales' : 'Finance'},Clerk,${manager}`;
    },
    0,
  );
  return csv('email,employee_number,name,department,title,manager', ...rows, ...more);
}

/** Loads the staff, and then the same people with addresses in another format. Answers the second run. */
export async function doubleStaff(count, { map = STAFF_MAP, tables = STAFF_TABLE } = {}) {
  await resetTables(tables);
  await runFeed(staffFeed(count, dotted), map);
  return runFeed(staffFeed(count, initial), map, { approve: true });
}

/** Diagnoses on this thread. `pairs` are `row certainty original` lines. */
export async function diagnose(run, insertsPerPass = undefined) {
  await storeDiagnosis(run.id, insertsPerPass);
  const [summary] = await readDiagnosis(run.id);
  const findings = await readFindings({ runId: run.id, step: 0 }, { limit: 1000 });
  const pairs = findings.map(({ row, certainty, originalId }) => `${row} ${certainty} ${originalId}`);
  return { ...summary, findings, pairs, context: await loadRunContext(run.id) };
}
