import { columnOf, findSource, isMandatory } from '@/lib/maps/map-fields';
import type { MapDefinition } from '@/lib/maps/schema';
import type { StagingColumn } from '@/lib/staging/types';
import type { TargetColumn, TargetTable } from '@/lib/targets/types';

export interface Unmapped {
  columns: StagingColumn[];
  mandatory: TargetColumn[];
}

/** The columns that nothing reads, and the mandatory fields that no field map fills. */
export function findUnmapped(
  { fields, scripts }: MapDefinition,
  columns: StagingColumn[],
  table: TargetTable,
): Unmapped {
  const sources = new Set(fields.map(({ source }) => findSource(columns, source)?.name));
  const scriptWords = new Set([...fields, ...scripts].flatMap(({ script }) => script?.match(/[\p{L}\p{N}_]+/gu) ?? []));
  const targets = new Set(fields.map(({ target }) => columnOf(table, target)));
  return {
    columns: columns.filter(({ name }) => !sources.has(name) && !scriptWords.has(name)),
    mandatory: table.columns.filter((column) => isMandatory(column) && !targets.has(column)),
  };
}
