import { rawSql } from '@/db/connection';
import { RowgateError } from '@/lib/errors';
import { asStored, type DisplayedRecord, displayValues } from '../display-values';
import { findColumn } from '../find-table';
import { type Catalog, quoteName, type TargetColumn, type TargetTable, type Value } from '../types';
import { parseArrayText } from '../values/list-text';

export interface Link extends DisplayedRecord {
  /** What the field holds. */
  key: string;
}

export interface ShownRecord {
  id: string;
  /** In the order of the table's columns. */
  values: Value[];
  /** For each column, the records that it refers to. An `id` is empty where a list names one that is gone. */
  links: Link[][];
}

export function columnsAsText(table: TargetTable): string {
  return table.columns.map((column) => `t.${quoteName(column.name)}::text`).join(', ');
}

export function idOf(table: TargetTable, values: Value[]): string {
  return values[table.columns.findIndex((column) => column.name === table.primaryKey)] ?? '';
}

/** The condition for the record whose id is `$1`. */
export function byIdSql(table: TargetTable, id: string): string {
  const key = findColumn(table, table.primaryKey);
  if (asStored(key, id) !== id) throw recordNotFound(table, id);
  return `t.${quoteName(key.name)} = $1::text::${key.sqlType}`;
}

export function recordNotFound(table: TargetTable, id: string): RowgateError {
  return new RowgateError('not_found', `${table.name} has no record ${id}. It may have been deleted.`);
}

export async function readRecord(table: TargetTable, id: string, catalog: Catalog): Promise<ShownRecord> {
  const rows = await rawSql()
    .unsafe(`select ${columnsAsText(table)} from ${table.sqlName} t where ${byIdSql(table, id)}`, [id])
    .values();
  if (rows.length === 0) throw recordNotFound(table, id);
  return (await withLinks(table, rows, catalog))[0];
}

export function referredKeys(column: TargetColumn, value: Value): string[] {
  if (value === null || !column.reference) return [];
  return column.type.kind === 'array' ? (parseArrayText(value) ?? []).filter((key) => key !== null) : [value];
}

/** Looks up what the rows refer to, in one query for each reference field. */
export async function withLinks(table: TargetTable, rows: Value[][], catalog: Catalog): Promise<ShownRecord[]> {
  const referred = await Promise.all(
    table.columns.map((column, index) => {
      const keys = rows.flatMap((values) => referredKeys(column, values[index]));
      return column.reference && displayValues(catalog[column.reference.table], keys, column.reference.column);
    }),
  );
  return rows.map((values) => ({
    id: idOf(table, values),
    values: [...values],
    links: table.columns.map((column, index) =>
      referredKeys(column, values[index]).map((key) => ({ key, id: '', text: key, ...referred[index]?.get(key) })),
    ),
  }));
}
