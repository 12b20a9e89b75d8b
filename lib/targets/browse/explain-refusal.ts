import { rawSql } from '@/db/connection';
import { RULE_QUERY } from '../records/refusals';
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
export async function explainRefusal(error: unknown, table: TargetTable): Promise<Refusal | null> {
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
    case '23514': {
      const rule = await rawSql()
        .unsafe(RULE_QUERY, [String(table.oid), constraint_name ?? ''])
        .values();
      if (rule.length === 0) return say(`The database refused the record: ${message}`);
      const sentence = `This breaks the table’s rule ${constraint_name}, ${rule[0][0]}. Correct it and save again.`;
      return { field: rule.length === 1 ? rule[0][1] : null, message: sentence };
    }
    case '55P03':
    case '40P01':
      return say('A run or another person is changing this record. Save again in a moment.');
    case '42501':
      return say(`Rowgate’s database user may not write to ${table.name}. Grant it INSERT and UPDATE.`);
    default:
      return /^(22|23|54|P0)/.test(code) ? say(`The database refused the record: ${message}`) : null;
  }
}
