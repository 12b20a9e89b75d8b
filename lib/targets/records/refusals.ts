import { RowgateError } from '@/lib/errors';
import type { Fault } from '@/lib/history/types';
import type { TargetTable } from '../types';
import { type BlockingSession, COUNT_MISMATCH, LOCK_TIMED_OUT, type Refusal } from './session';
import type { Write } from './write';

interface Rule {
  definition: string;
  columns: string[];
}

/** The definition of a constraint, an index or a domain's check beside each of its columns, given a table's oid and its name. */
export const RULE_QUERY = `select coalesce(pg_get_constraintdef(c.oid, true), pg_get_indexdef(i.oid)), a.attname::text
  from pg_attribute a
  left join pg_constraint c on c.conname = $2::name
    and (c.conrelid = a.attrelid and a.attnum = any(c.conkey) or c.contypid = a.atttypid)
  left join pg_class i on i.relname = $2::name and i.relkind = 'i' and exists (
    select from pg_depend d where d.classid = 'pg_class'::regclass and d.objid = i.oid
      and d.refclassid = 'pg_class'::regclass and d.refobjid = a.attrelid and d.refobjsubid = a.attnum)
  where a.attrelid = $1::oid and a.attnum > 0 and coalesce(c.oid, i.oid) is not null order by a.attnum`;

const rulesByTable = new WeakMap<TargetTable, Map<string, Rule | null>>();

/** A refusal that no record is to blame for, such as a lock's timeout or a missing right, fails the run. */
export function failUnlessAboutRecord(table: TargetTable, { code, message }: Refusal): void {
  // Bad data, integrity, a trigger's own exception, a value too large for an index, an identity that takes no value.
  if (code === COUNT_MISMATCH || /^(22|23|P0|54000|428C9)/.test(code)) return;
  const hint = code === LOCK_TIMED_OUT ? ' Another program holds its records; run again once that is done.' : '';
  throw new RowgateError('invalid', `Writing to ${table.name} failed: ${message}.${hint}`);
}

/** Says why the database refused one write. */
export function explainRefusal(session: BlockingSession, write: Write, refusal: Refusal): Fault {
  const { table } = write.reader;
  const { code, message } = refusal;
  if (code === COUNT_MISMATCH) {
    const cause = `another program deleted the record during the run, or a trigger on ${table.name} dropped the write`;
    return { state: 'error', reason: 'constraint', message: `Nothing was written: ${cause}.` };
  }
  if (code === '23502' && refusal.column) return mandatoryFault(refusal.column);
  if (code.startsWith('22')) {
    return { state: 'error', reason: 'invalid_value', message: `PostgreSQL refused a value: ${message}. Correct it.` };
  }
  const rule = refusal.constraint ? findRule(session, table, refusal.constraint) : null;
  const merged = write.merged();
  const fields = (rule?.columns ?? []).map((name) => ({ name, value: merged[write.reader.indexOf(name)] }));
  const values = fields.map(({ name, value }) => (value == null ? name : `${name} “${value}”`)).join(' with ');
  const fault = {
    state: 'error',
    reason: 'constraint',
    field: fields[0]?.name,
    value: fields[0]?.value ?? undefined,
  } as const;
  if (!values || write.kind === 'delete') {
    const detail = code === '23514' ? '' : (refusal.detail ?? '');
    return { ...fault, message: `${table.name} refused the record: ${message}. ${detail}`.trim() };
  }
  if (code === '23505') {
    return { ...fault, message: `Another record already has ${values}. Correct the value, or coalesce on that field.` };
  }
  const broken = `the rule ${refusal.constraint} of ${table.name}, ${rule?.definition}`;
  return { ...fault, message: `${values} breaks ${broken}. Correct the value.` };
}

export function mandatoryFault(field: string, source?: string): Fault {
  const remedy = source ? `Fill in ${source}.` : 'Map a column to it.';
  return { state: 'error', reason: 'mandatory', field, source, message: `${field} must have a value. ${remedy}` };
}

function findRule(session: BlockingSession, table: TargetTable, name: string): Rule | null {
  const rules = rulesByTable.get(table) ?? new Map<string, Rule | null>();
  rulesByTable.set(table, rules);
  if (!rules.has(name)) {
    const rows = session.query(RULE_QUERY, [String(table.oid), name]);
    rules.set(
      name,
      rows.length ? { definition: rows[0][0] as string, columns: rows.map((row) => row[1] as string) } : null,
    );
  }
  return rules.get(name) ?? null;
}
