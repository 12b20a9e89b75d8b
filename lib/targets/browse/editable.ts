import type { TargetColumn, TargetTable } from '../types';

/** A record's id is typed in only when it is new and the database cannot make one. */
export function isEditable(column: TargetColumn, table: TargetTable, isNew: boolean): boolean {
  if (column.generated) return false;
  return column.name !== table.primaryKey || (isNew && column.defaultSql === null);
}
