import type { TargetTable } from '../types';

interface DatabaseError {
  code?: string;
  message: string;
  detail?: string;
  column_name?: string;
  constraint_name?: string;
}

export interface Refusal {
  field: string | null;
  message: string;
}

/** Why PostgreSQL would not save a record, in plain words. Null if the fault is not the record's. */
export function explainRefusal(error: unknown, table: TargetTable): Refusal | null {
  const { code = '', message, detail = '', column_name, constraint_name } = error as DatabaseError;
  const [, key = '', value] = /^Key \((.*)\)=\((.*)\)/s.exec(detail) ?? [];
  const words = key
    .match(/"(?:[^"]|"")+"|[^\s(),:]+/g)
    ?.map((word) => word.replace(/^"|"$/g, '').replaceAll('""', '"'));
  const fields = table.columns.map(({ name }) => name).filter((name) => words?.includes(name) || name === column_name);
  const say = (sentence: string): Refusal => ({ field: fields.length === 1 ? fields[0] : null, message: sentence });
  switch (code) {
    case '23505':
      return say(
        fields.length > 0
          ? `Another record already has “${value}” as its ${fields.join(' and ')}. Change it, or edit that record.`
          : `Another record has the same values, which the rule ${constraint_name} forbids.`,
      );
    case '23502':
      return say(`${column_name ?? 'A field'} is mandatory. Fill it in.`);
    case '23503':
      return say(
        detail.includes('still referenced')
          ? `Other records refer to this one as “${value}”, so that cannot change.`
          : 'The record that this refers to no longer exists. Pick another.',
      );
    case '23514':
      return say(
        `These values break the table’s rule ${constraint_name ?? `(${message})`}. Correct them and save again.`,
      );
    case '55P03':
    case '40P01':
      return say('A run or another person is changing this record. Save again in a moment.');
    case '42501':
      return say(`Rowgate’s database user may not write to ${table.name}. Grant it INSERT and UPDATE.`);
    default:
      return /^(22|23|54|P0)/.test(code) ? say(`The database refused the record: ${message}`) : null;
  }
}
