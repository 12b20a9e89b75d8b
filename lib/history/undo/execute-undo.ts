import { and, eq, sql as orm } from 'drizzle-orm';
import type { ReservedSql } from 'postgres';
import { db } from '@/db/connection';
import { LOCK_SPACES } from '@/db/locks';
import { isPostgresError } from '@/db/postgres-error';
import type { Run } from '@/db/schema/runs';
import { type Undo, undos } from '@/db/schema/undo';
import { isRowgateError, RowgateError } from '@/lib/errors';
import { withdrawFromReview } from '@/lib/review/withdraw-run';
import { beginTransform, claimJob, withConnection } from '@/lib/transform/thread/host';
import { leaveChangedRecords, leaveTakenValues } from './changed-records';
import { findLinks } from './links';
import { loadPlan, type ReportProgress } from './load-plan';
import { noteReferences } from './references';
import { removeChoices } from './remove-choices';
import { isUnfinishedUndo, undoObstacle } from './request-undo';
import { revertRecords } from './revert-records';
import { expectStamps } from './stamps';
import { summarize } from './summarize';
import { type TableSummary, undoCounts } from './types';

export type OnProgress = (activity: string, done: number, total: number) => void;

/**
 * Carries out a queued undo, or one whose process died, in one transaction. How it ended is in its row.
 * One that another process holds is left to it.
 */
export async function executeUndo(undoId: number, onProgress?: OnProgress): Promise<void> {
  await withConnection(async (sql) => {
    if (!(await claimJob(sql, LOCK_SPACES.undo, undoId))) return;
    const isThis = and(eq(undos.id, undoId), isUnfinishedUndo);
    const [undo] = await db()
      .update(undos)
      .set({ status: 'running', message: 'Waiting for its tables' })
      .where(isThis)
      .returning();
    if (!undo) return;
    const report: ReportProgress = async (activity, done = 0, total = 0) => {
      if (total) onProgress?.(activity, done, total);
      const message = total ? `${activity}: ${Math.floor((100 * done) / total)}%` : activity;
      await db().update(undos).set({ message }).where(isThis);
    };
    try {
      await attempt(sql, undo, report);
    } catch (error) {
      await sql`rollback`.catch(() => {});
      await failUndo(undoId, explain(undo, error));
    }
  });
}

/** An undo that is already over stays as it is: a commit can succeed although its answer was lost. */
export async function failUndo(undoId: number, message: string): Promise<void> {
  await db()
    .update(undos)
    .set({ status: 'failed', message, finishedAt: orm`now()` })
    .where(and(eq(undos.id, undoId), isUnfinishedUndo));
}

async function attempt(sql: ReservedSql, undo: Undo, report: ReportProgress): Promise<void> {
  await beginTransform(sql);
  // Rows hidden by a policy would still be reached by a cascade. This makes reading them an error instead.
  await sql`set local row_security = off`;
  // The lock makes two undos of a run take turns, and keeps the cleanup away.
  const [run] = await sql<Run[]>`
    select id, status, history_deleted_at as "historyDeletedAt" from rowgate.run where id = ${undo.runId} for no key update`;
  const obstacle = undoObstacle(run);
  if (obstacle) throw new RowgateError('conflict', obstacle);

  const { plan, catalog } = await loadPlan(sql, undo, report);
  await report('Looking for conflicts');
  for (const part of plan.tables) {
    await expectStamps(plan, part);
    await leaveChangedRecords(plan, part);
    await leaveTakenValues(plan, part);
  }
  const links = await findLinks(plan, catalog);
  await noteReferences(plan, links);
  await report(undo.preview ? 'Trying the undo' : 'Reverting records');
  await revertRecords(plan, links, !undo.preview);
  const tables = await summarize(plan);
  if (!undo.preview) {
    await removeChoices(plan, catalog);
    await withdrawFromReview(sql, undo.runId);
    await markUndone(sql, undo, tables);
  }
  await sql`
    with outdated as (delete from rowgate.undo where run_id = ${undo.runId} and preview and status in ('done', 'failed'))
    update rowgate.undo
    set status = 'done', message = null, tables = ${JSON.stringify(tables)}::text::jsonb, finished_at = clock_timestamp()
    where id = ${undo.id}`;
  const scratch = plan.tables.flatMap(({ changes, records }) => [changes, records, `${records}_intended`]);
  await sql.unsafe(`drop table if exists ${[...scratch, 'pg_temp.undo_references']}; commit`);
}

async function markUndone(
  sql: ReservedSql,
  { runId, startedById, startedBy }: Undo,
  tables: TableSummary[],
): Promise<void> {
  const { reverted, conflicts } = undoCounts(tables);
  await sql`
    with undone as (update rowgate.run set status = 'undone' where id = ${runId})
    insert into rowgate.audit_entry (actor_id, actor_name, action, subject, link, detail)
    values (${startedById}, ${startedBy}, 'Undid run', ${`Run ${runId}`}, ${`/runs/${runId}/undo`},
      ${JSON.stringify({ reverted, conflicts })}::text::jsonb)`;
}

function explain({ runId }: Undo, error: unknown): string {
  if (isRowgateError(error)) return error.message;
  if (isPostgresError(error)) return `PostgreSQL stopped the undo: ${error.message}.`;
  console.error(`Undoing run ${runId} failed:`, error);
  return 'The undo stopped on an unexpected error, which is in the server’s log.';
}
