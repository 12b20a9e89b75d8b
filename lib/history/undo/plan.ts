import type { ReservedSql } from 'postgres';
import { findColumn } from '@/lib/targets/find-table';
import { fromText } from '@/lib/targets/records/column-sql';
import { quoteName, quoteText, type TargetColumn, type TargetTable } from '@/lib/targets/types';
import type { Change } from '../types';
import type { ConflictReason } from './types';

/** What a run wrote to one table. It lies in temporary tables, so that a run of any size fits. */
export interface TablePlan {
  table: TargetTable;
  /** A row for each change: `id, record_id, ordinal, kind, before, after`. */
  changes: string;
  /** A row for each record that is still to be reverted: `id, record_id, ordinal, action, before, after`. */
  records: string;
  /** For each kind of change that the run made, the columns that it wrote. Some may be gone by now. */
  written: Partial<Record<Change['kind'], string[]>>;
}

export interface Plan {
  sql: ReservedSql;
  undoId: number;
  runId: number;
  tables: TablePlan[];
  /** One more than the run's last ordinal. */
  ordinalCount: number;
}

export function idColumn({ table }: Pick<TablePlan, 'table'>): TargetColumn {
  return findColumn(table, table.primaryKey);
}

export function idSql(alias: string, { table }: TablePlan): string {
  return `${alias}.${quoteName(table.primaryKey)}`;
}

/** A field's text in a `before` or an `after`. */
export function fieldSql(fields: string, name: string): string {
  return `(${fields} ->> ${quoteText(name)})`;
}

/** What the column of the row `current` holds once the record `planned` is reverted. */
export function revertedSql(planned: string, current: string, column: TargetColumn): string {
  const before = `${planned}.before`;
  return fromText(
    `(case when ${before} ? ${quoteText(column.name)} then ${fieldSql(before, column.name)}
      else ${current}.${quoteName(column.name)}::text end)`,
    column,
  );
}

/** True if reverting the record `planned` changes any of these fields, as removing or restoring it does. */
export function altersSql(planned: string, names: string[]): string {
  const differs = (name: string) =>
    `${fieldSql(`${planned}.before`, name)} is distinct from ${fieldSql(`${planned}.after`, name)}`;
  return `(${names.map(differs).join(' or ')})`;
}

/** Moves records from the plan to the conflicts, and counts them. `query` gives `record_id` and `message`. */
export async function leaveAlone(
  { sql, undoId }: Plan,
  { table, records }: TablePlan,
  reason: ConflictReason,
  query: string,
  parameters?: string[][],
): Promise<number> {
  const { count } = await sql.unsafe(
    `with found as materialized (${query}),
      kept as (delete from ${records} planned using found where planned.record_id = found.record_id returning found.*)
    insert into rowgate.undo_conflict (undo_id, target, record_id, reason, message)
    select ${undoId}, ${quoteText(table.name)}, record_id, '${reason}', message from kept`,
    parameters,
  );
  return count;
}
