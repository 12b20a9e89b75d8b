import { rawSql } from '@/db/connection';
import { decodeRow } from './block-codec';
import type { StagedRow } from './types';

/** The given rows, in the order asked. Numbers that the set does not have are left out. */
export async function readRows(importSetId: number, rowNumbers: number[]): Promise<StagedRow[]> {
  // Rows are cut out by the server, so that scattered ones do not cost a block each on the wire.
  const found = await rawSql()<{ row: number; line: number; encoded: string }[]>`
    with wanted as (
      select array_agg(number) as numbers, (
        select max(first_row) from rowgate.staged_block where import_set_id = ${importSetId} and first_row <= number
      ) as first_row
      from unnest(${rowNumbers}::int[]) as number group by 2
    ), opened as (
      select numbers, first_row, row_count, lines || '{}'::int[] as lines, string_to_array(cells || E'\n', E'\n') as encoded
      from wanted join rowgate.staged_block using (first_row) where import_set_id = ${importSetId}
      offset 0
    )
    select number as row, lines[number - first_row + 1] as line, encoded[number - first_row + 1] as encoded
    from opened, unnest(numbers) as number where number < first_row + row_count`;
  const byNumber = new Map(found.map(({ row, line, encoded }) => [row, { row, line, cells: decodeRow(encoded) }]));
  return rowNumbers.flatMap((row) => byNumber.get(row) ?? []);
}
