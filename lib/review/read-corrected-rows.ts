import { rawSql } from '@/db/connection';
import type { Run } from '@/db/schema/runs';
import type { ImportSet } from '@/db/schema/staging';
import { readRows } from '@/lib/staging/read-rows';
import type { StagedRow } from '@/lib/staging/types';
import { applyEdits } from './edits';
import type { Edits } from './types';

/** Rows as a run took them: as staged, or for a retry as they were corrected. */
export async function readCorrectedRows(
  { retryId }: Pick<Run, 'retryId'>,
  set: Pick<ImportSet, 'id' | 'columns'>,
  numbers: number[],
): Promise<StagedRow[]> {
  const staged = await readRows(set.id, numbers);
  if (retryId === null) return staged;
  const fixes = await rawSql()<{ row: number; edits: Edits }[]>`
    select row, edits from rowgate.retry_row where run_id = ${retryId} and row = any(${numbers}::int[])`;
  const editsOf = new Map(fixes.map(({ row, edits }) => [row, edits]));
  return staged.map((row) => ({ ...row, cells: applyEdits(set.columns, row.cells, editsOf.get(row.row) ?? null) }));
}
