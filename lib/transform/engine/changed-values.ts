import type { Fault } from '@/lib/history/types';
import { foldKey } from '@/lib/targets/key-text';
import type { Values } from '@/lib/targets/records/table-reader';
import type { TargetColumn, TargetTable, Value } from '@/lib/targets/types';
import { comparable } from '@/lib/targets/values/comparable';
import { quoted } from './cell-reader';

export function isSameValue(column: TargetColumn, a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (!a || !b) return !a && !b;
  const spell = comparable(column.type);
  return spell !== null && spell(a) === spell(b);
}

/** The fields of a draft that differ from the record, or null if none does. */
export function changedValues(table: TargetTable, record: Values, draft: Values): Values | null {
  let changed: Values | null = null;
  for (let index = 0; index < draft.length; index++) {
    const value = draft[index];
    const column = table.columns[index];
    if (value === undefined || isSameValue(column, value, record[index])) continue;
    // History and other tables know the record by its primary key, so that keeps its spelling.
    if (column.name === table.primaryKey && foldKey(value ?? '') === foldKey(record[index] ?? '')) continue;
    changed ??= new Array(table.columns.length).fill(undefined) as Values;
    changed[index] = value;
  }
  return changed;
}

export function primaryKeyFault(table: TargetTable, id: string, value: Value): Fault {
  const message = `The record's ${table.primaryKey} is ${quoted(id)}, and a run never changes a primary key. Coalesce on it, or leave it out.`;
  return { state: 'error', reason: 'invalid_value', field: table.primaryKey, value: value ?? undefined, message };
}
