import type { ISql, PendingQuery, Row } from 'postgres';
import { preferFastCompression } from '@/db/compression';
import { rawSql } from '@/db/connection';
import type { ChangeBlock } from './change-codec';
import type { OutcomeBlock } from './outcome-codec';

export interface HistoryPage {
  /** A block that is sent again replaces the earlier one. */
  outcomes: OutcomeBlock[];
  changes: ChangeBlock[];
}

/** Stores outcomes and changes outside the run's transaction, so that they survive its rollback. */
export async function saveHistory(runId: number, { outcomes, changes }: HistoryPage): Promise<void> {
  await rawSql().begin((sql) => [
    // The run's own commit comes later in the log, and so makes these durable too.
    sql`set local synchronous_commit = off`,
    preferFastCompression(sql),
    ...outcomes.map(
      (block) => sql`
        insert into rowgate.outcome_block (run_id, step, first_row, row_count, counts, states, target_ids, details)
        values (${runId}, ${block.step}, ${block.firstRow}, ${block.rowCount}, ${JSON.stringify(block.counts)}::text::jsonb,
          ${block.states}, ${block.targetIds}, ${block.details})
        on conflict (run_id, step, first_row) do update
        set counts = excluded.counts, states = excluded.states, details = excluded.details`,
    ),
    ...changes.map((block) => insertChangeBlock(sql, runId, block)),
  ]);
}

export function insertChangeBlock(sql: ISql, runId: number, block: ChangeBlock): PendingQuery<Row[]> {
  return sql`
    insert into rowgate.change_block (run_id, sequence, step, target, kind, cause, first_row, last_row, change_count,
      columns, rows, ordinals, record_ids, before, after)
    values (${runId}, ${block.sequence}, ${block.step}, ${block.target}, ${block.kind}, ${block.cause},
      ${block.firstRow}, ${block.lastRow}, ${block.changeCount}, ${block.columns}::text[], ${block.rows},
      ${block.ordinals}, ${block.recordIds}, ${block.before}, ${block.after})`;
}

/** Removes what an attempt that crashed left behind. */
export async function clearHistory(runId: number): Promise<void> {
  await rawSql()`
    with outcomes as (delete from rowgate.outcome_block where run_id = ${runId}),
      log as (delete from rowgate.log_line where run_id = ${runId})
    delete from rowgate.change_block where run_id = ${runId}`;
}
