import type { PendingQuery, Row } from 'postgres';
import { rawSql } from '@/db/connection';
import type { ChangeBlock } from './change-codec';

/** The change blocks that meet a condition, oldest first. Only one is in memory at a time. */
export async function* scanChangeBlocks(condition: PendingQuery<Row[]>): AsyncGenerator<ChangeBlock> {
  const sql = rawSql();
  const heads = await sql`
    select run_id, sequence from rowgate.change_block where ${condition}
    order by (select finished_at from rowgate.run where id = run_id), run_id, sequence`;
  for (const head of heads) {
    yield* await sql<ChangeBlock[]>`
      select sequence, step, target, kind, cause, first_row as "firstRow", last_row as "lastRow",
        change_count as "changeCount", columns, rows, ordinals, record_ids as "recordIds", before, after
      from rowgate.change_block where run_id = ${head.run_id} and sequence = ${head.sequence}`;
  }
}
