import { rawSql } from '@/db/connection';
import { findColumn } from './find-table';
import { quoteName, type TargetColumn, type TargetTable, type Value } from './types';
import { createValueReader } from './values/reader';
import { isProblem } from './values/types';

export interface DisplayedRecord {
  id: string;
  /** Its display field, or its id where that is empty. */
  text: string;
}

/** Text as a column would hold it, or null if it could not. Casting it to find out would throw, or cut it to fit. */
export function asStored(column: TargetColumn, text: string): Value {
  const reader = createValueReader(column.type, { decimalSeparator: '.', timeZone: 'UTC' }, () => []);
  const value = reader.read(text);
  return isProblem(value) ? null : value;
}

export function displayTextSql(table: TargetTable): string {
  return `coalesce(nullif(t.${quoteName(table.displayColumn)}::text, ''), t.${quoteName(table.primaryKey)}::text)`;
}

/** The records with these keys, by key. A reference may hold another unique column than the primary key. */
export async function displayValues(
  table: TargetTable,
  keys: Iterable<Value>,
  keyColumn = table.primaryKey,
): Promise<Map<string, DisplayedRecord>> {
  const column = findColumn(table, keyColumn);
  const wanted = [...new Set(keys)].filter((key) => key !== null);
  if (wanted.length === 0) return new Map();
  const rows = await rawSql().unsafe<({ key: string } & DisplayedRecord)[]>(
    `select wanted.key, t.${quoteName(table.primaryKey)}::text as id, ${displayTextSql(table)} as text
     from unnest($1::text[], $2::text[]) as wanted(key, stored)
     join ${table.sqlName} t on t.${quoteName(keyColumn)} = wanted.stored::${column.sqlType}`,
    [wanted, wanted.map((key) => asStored(column, key))],
  );
  return new Map(rows.map(({ key, id, text }) => [key, { id, text }]));
}
