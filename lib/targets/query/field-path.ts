import { RowgateError } from '@/lib/errors';
import { findColumn } from '../find-table';
import type { Catalog, TargetColumn, TargetTable } from '../types';

export interface FieldStep {
  table: TargetTable;
  column: TargetColumn;
}

/** The columns on the way to a field: each but the last is a reference. */
export type FieldPath = [FieldStep, ...FieldStep[]];

export function lastColumn(path: FieldPath): TargetColumn {
  return path[path.length - 1].column;
}

/** The names that a table's fields go by, longest first, since a name may hold a dot or begin with another. */
export function fieldNames(table: TargetTable): string[] {
  return [...table.columns.map((column) => column.name), 'sys_id'].sort((a, b) => b.length - a.length);
}

export function namedColumn(table: TargetTable, name: string): TargetColumn {
  const isAlias = name === 'sys_id' && !table.columns.some((column) => column.name === name);
  return findColumn(table, isAlias ? table.primaryKey : name);
}

export function referredTable(column: TargetColumn, catalog: Catalog): TargetTable {
  if (column.reference && column.type.kind !== 'array') return catalog[column.reference.table];
  throw new RowgateError(
    'invalid',
    `The field "${column.name}" is not a reference to one record, so no dot can follow it.`,
  );
}

export function resolveField(field: string, table: TargetTable, catalog: Catalog): FieldPath {
  const name = field.includes('.')
    ? (fieldNames(table).find((each) => field === each || field.startsWith(`${each}.`)) ?? field.split('.')[0])
    : field;
  const column = namedColumn(table, name);
  if (name === field) return [{ table, column }];
  return [{ table, column }, ...resolveField(field.slice(name.length + 1), referredTable(column, catalog), catalog)];
}
