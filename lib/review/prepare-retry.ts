import type { ReservedSql } from 'postgres';
import type { Run } from '@/db/schema/runs';
import { decodeChanges } from '@/lib/history/change-codec';
import type { HistoryPage } from '@/lib/history/history-writer';
import type { Change, GuardFinding } from '@/lib/history/types';
import { readRows } from '@/lib/staging/read-rows';
import type { EngineJob } from '@/lib/transform/engine/job';
import { sourceIndex } from '@/lib/transform/map-names';
import { transform } from '@/lib/transform/thread/host';
import { applyEdits } from './edits';
import { findOverwrites } from './find-overwrites';
import type { RetriedRow } from './record-review';
import type { Edits } from './types';

type Job = Omit<EngineJob, 'library' | 'stagingTable'>;

export interface PreparedRetry {
  rows: RetriedRow[];
  /** Says which rows were left out, if any were. */
  note: string | null;
  /** The guards that judge a whole file, and so have no say here. */
  waived: GuardFinding['name'][];
}

/** Chooses the rows that a retry runs. Call it once the run holds its locks, so that no load can come between. */
export async function prepareRetry(sql: ReservedSql, run: Run, job: Job, signal: AbortSignal): Promise<PreparedRetry> {
  const waiting = await sql<{ row: number; id: string; edits: Edits; until: string }[]>`
    select retry.row, review.id, edits, overwrites_until::text as until
    from rowgate.retry_row retry join rowgate.review_row review on review.id = retry.review_row_id
    where retry.run_id = ${run.retryId} and review.retry_id = retry.run_id and closed_by_run_id is null and not dismissed
    order by retry.row`;
  const staged = await readRows(
    job.set.id,
    waiting.map(({ row }) => row),
  );
  let rows = waiting.map(({ row, id, edits, until }, at) => ({
    ...{ row, until, reviewRowId: Number(id) },
    cells: applyEdits(job.set.columns, staged[at].cells, edits),
  }));
  // Leaving a row out changes what the rows after it write, so the rest are tried again.
  while (rows.length) {
    const conflicts = await findOverwrites(sql, job.set.id, rows, await rehearse(sql, { ...job, rows }, signal));
    if (!conflicts.size) break;
    await sql`
      update rowgate.review_row set conflict = found.text, conflict_at = clock_timestamp()
      from unnest(${[...conflicts.keys()]}::int[], ${[...conflicts.values()]}::text[]) found(row, text)
      where import_set_id = ${job.set.id} and review_row.row = found.row and retry_id = ${run.retryId}`;
    rows = rows.filter(({ row }) => !conflicts.has(row));
  }
  const notes = [
    leftOut(waiting.length - rows.length, 'would have overwritten what a later load wrote'),
    leftOut(
      run.rowCount - waiting.length,
      'no longer awaited this retry: a later load or another person had come first',
    ),
  ];
  return {
    rows,
    note: notes.filter(Boolean).join(' ') || null,
    waived: editsKey(job, waiting) ? ['failures'] : ['failures', 'inserts'],
  };
}

function leftOut(count: number, why: string): string | null {
  return count ? `Left out ${count.toLocaleString('en-US')} ${count === 1 ? 'row' : 'rows'} that ${why}.` : null;
}

/** Only a changed key can turn a row into a duplicate that its first run would not have made. */
function editsKey({ set, steps }: Job, rows: { edits: Edits }[]): boolean {
  return steps[0].definition.fields.some(({ coalesce, source }) => {
    if (!coalesce) return false;
    const name = source && set.columns[sourceIndex(set.columns, source)]?.name;
    return rows.some(({ edits }) => (name ? name in edits : Object.keys(edits).length > 0));
  });
}

/** What the rows would do to records that exist. Nothing of it is kept. */
async function rehearse(sql: ReservedSql, job: Job, signal: AbortSignal): Promise<Change[]> {
  const changes: Change[][] = [];
  const sink = {
    saveLog: async () => {},
    async saveHistory(page: HistoryPage): Promise<void> {
      for (const block of page.changes) if (block.kind !== 'insert') changes.push(decodeChanges(block));
    },
  };
  await sql`savepoint rehearsal`;
  const { unsupplied } = await transform(sql, job, sink, signal);
  await sql.unsafe('rollback to savepoint rehearsal; release savepoint rehearsal');
  return unsupplied && !job.unsupplied ? rehearse(sql, { ...job, unsupplied }, signal) : changes.flat();
}
