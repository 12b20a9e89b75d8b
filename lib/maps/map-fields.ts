import type { ColumnFormats } from '@/lib/history/types';
import type { StagingColumn } from '@/lib/staging/types';
import { canIndexAsKey, hasKeyIndex } from '@/lib/targets/key-index';
import type { TargetColumn, TargetTable } from '@/lib/targets/types';
import { sourceIndex, targetIndex } from '@/lib/transform/map-names';
import type { FieldMap, MapDefinition } from './schema';

export function isWritable(column: TargetColumn): boolean {
  return column.generated !== 'computed' && !column.protected;
}

/** Whether a new record needs a value for it from the map. */
export function isMandatory(column: TargetColumn): boolean {
  return column.mandatory && column.defaultSql === null && column.generated === null;
}

/** The field that a field map's `target` means. */
export function columnOf(table: TargetTable, target: string): TargetColumn | undefined {
  return table.columns[targetIndex(table, target)];
}

/** The staging column that a field map's `source` means. */
export function findSource<Column extends StagingColumn>(
  columns: Column[],
  source: string | undefined,
): Column | undefined {
  return source ? columns[sourceIndex(columns, source)] : undefined;
}

/** The parts of a key to index, or none where an index already serves it or no index could. */
export function columnsToIndex(table: TargetTable, keys: string[]): string[] {
  const columns = keys.flatMap((key) => columnOf(table, key) ?? []).filter(canIndexAsKey);
  const isServed = keys.includes('sys_id') || columns.some(hasKeyIndex);
  return isServed ? [] : columns.map(({ name }) => name);
}

/** The map with the formats that a preview showed written into the field maps that have none. */
export function withFormats(definition: MapDefinition, formats: ColumnFormats): MapDefinition {
  const fields = definition.fields.map((field): FieldMap => {
    const shown = Object.hasOwn(formats, field.target) && field.script === undefined ? formats[field.target] : {};
    return {
      ...field,
      dateFormat: field.dateFormat ?? shown.dateFormat,
      decimalSeparator: field.decimalSeparator ?? shown.decimalSeparator,
    };
  });
  return { ...definition, fields };
}
