import type { ISql } from 'postgres';
import { rawSql } from '@/db/connection';
import type { ImportSet } from '@/db/schema/staging';

/** Keeps each row's line in its file for after the staged rows are gone. Of consecutive lines, the first is enough. */
export async function keepLines(sql: ISql, runId: number, set: Pick<ImportSet, 'id' | 'positional'>): Promise<void> {
  // Only where cells go by position does every row start on a later line than the one before.
  await sql`
    insert into rowgate.run_line (run_id, first_row, lines)
    select ${runId}::int, first_row,
      case when ${set.positional}::bool and lines[row_count] - lines[1] = row_count - 1 then lines[1:1] else lines end
    from rowgate.staged_block where import_set_id = ${set.id}`;
}

/** The line on which each of these rows started, where that is known. */
export async function readLines(rows: { runId: number; row: number }[]): Promise<(number | null)[]> {
  const found = await rawSql()`
    select (select coalesce(lines[number - first_row + 1], lines[1] + number - first_row) from rowgate.run_line
      where run_id = wanted.run_id and first_row <= number order by first_row desc limit 1) as line
    from unnest(${rows.map(({ runId }) => runId)}::int[], ${rows.map(({ row }) => row)}::int[])
      with ordinality wanted(run_id, number, place) order by place`;
  return found.map(({ line }) => line);
}
