import type { StagingColumn } from '@/lib/staging/types';
import type { TargetColumn, TargetTable } from '@/lib/targets/types';
import { sourceIndex, targetIndex } from '@/lib/transform/map-names';
import { columnOf } from '../map-fields';
import { type FieldMap, fieldMapSchema } from '../schema';
import type { AdviceJob } from './types';

export const MOST_COLUMNS = 40;

/** A column of the file, and the field that it is compared with. */
export interface AdvisedColumn {
  source: StagingColumn;
  field: FieldMap;
  /** Absent for a column that is not mapped, or that fills a list. */
  column?: TargetColumn;
  /** For a reference, the table and the field in which its text is looked up. */
  lookup?: { table: TargetTable; column: TargetColumn };
}

/** Every column of the file: the key's first, then the other mapped ones. A script's answer is not among them. */
export function advisedColumns({ set, map, catalog }: AdviceJob): AdvisedColumn[] {
  const mapped = map.fields.flatMap((field): AdvisedColumn[] => {
    const source = field.source && set.columns[sourceIndex(set.columns, field.source)];
    const column = columnOf(catalog[map.target], field.target);
    if (!source || !column || column.type.kind === 'array') return [];
    if (!column.reference) return [{ source, field, column }];
    const table = catalog[column.reference.table];
    const matched = table.columns[targetIndex(table, field.referenceField ?? table.displayColumn)];
    return [{ source, field, column, lookup: { table, column: matched } }];
  });
  const others = set.columns
    .filter((source) => !mapped.some((each) => each.source === source))
    .map((source) => ({ source, field: fieldMapSchema.parse({ source: source.name, target: source.name }) }));
  return [...mapped.sort((a, b) => Number(b.field.coalesce) - Number(a.field.coalesce)), ...others];
}
