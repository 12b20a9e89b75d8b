import { columnName } from '@/lib/formats/column-names';
import { type FieldMap, fieldMapSchema } from '@/lib/maps/schema';
import type { StagingColumn } from '@/lib/staging/types';
import { foldKey } from '@/lib/targets/key-text';
import type { TargetTable } from '@/lib/targets/types';

/** The position of the staging column that a map names by its name or its header, or -1. */
export function sourceIndex(columns: StagingColumn[], source: string): number {
  const tests: ((column: StagingColumn) => boolean)[] = [
    ({ name }) => name === source,
    ({ label }) => foldKey(label) === foldKey(source),
    ({ name }) => name === columnName(source),
  ];
  return tests.map((test) => columns.findIndex(test)).find((index) => index >= 0) ?? -1;
}

/** The position of the column that a map names, or -1. `sys_id` stands for the primary key. */
export function targetIndex(table: TargetTable, field: string): number {
  const indexOf = (name: string) => table.columns.findIndex((column) => column.name === name);
  return field === 'sys_id' && indexOf(field) < 0 ? indexOf(table.primaryKey) : indexOf(field);
}

/** Whether the field map's script picks the record itself, by answering its primary key or -1. */
export function isScriptedId(field: FieldMap): boolean {
  return field.coalesce && field.script !== undefined && field.target === 'sys_id';
}

/** A field map for a value that the map itself gives, as `missing.set` does. A blank clears the field. */
export function constantField(target: string): FieldMap {
  return fieldMapSchema.parse({ target, script: '', copyEmpty: true });
}
