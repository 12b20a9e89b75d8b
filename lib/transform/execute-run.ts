import { and, eq, inArray } from 'drizzle-orm';
import type { ISql, ReservedSql } from 'postgres';
import { db, rawSql } from '@/db/connection';
import { LOCK_SPACES } from '@/db/locks';
import { type Run, runs } from '@/db/schema/runs';
import { commitLoad, holdLoad } from '@/lib/connectors/loads/commit-load';
import { isRowgateError, RowgateError } from '@/lib/errors';
import { clearHistory, type HistoryPage, saveHistory } from '@/lib/history/history-writer';
import { keepLines } from '@/lib/history/timeline/run-lines';
import { addCounts, type Counts, emptyCounts, type GuardFinding, type RunStatus } from '@/lib/history/types';
import { prepareRetry } from '@/lib/review/prepare-retry';
import { recordReview } from '@/lib/review/record-review';
import { writeLog } from '@/lib/scripts/log/write-log';
import type { LogLine } from '@/lib/scripts/types';
import { getImportSet } from '@/lib/staging/import-sets';
import { CANCELLED_MESSAGE } from './cancel-run';
import type { StepResult, Tuning } from './engine/job';
import { readFeedState, saveFeedState } from './feed-state';
import { checkGuards, isApproved } from './guards';
import { loadSteps } from './load-steps';
import { lockTables } from './lock-tables';
import { RunProgress } from './run-progress';
import { beginTransform, claimJob, transform, withConnection } from './thread/host';

export interface ExecuteOptions {
  onProgress?(rows: number): void;
  tuning?: Tuning;
}

interface Ending {
  status: RunStatus;
  message: string | null;
  counts: Counts;
  guards: GuardFinding[];
  steps: StepResult[];
}

/**
 * Carries out a queued run, or one whose process died, in one transaction. How it ended is in the run's row:
 * this throws only if even that cannot be stored. A run that another process holds is left to it.
 */
export async function executeRun(runId: number, options: ExecuteOptions = {}): Promise<void> {
  await withConnection(async (sql) => {
    const run = await claim(sql, runId);
    if (!run) return;
    const [{ pid }] = await sql`select pg_backend_pid() as pid`;
    const progress = new RunProgress(runId, pid);
    try {
      await attempt(sql, run, progress, options);
    } catch (error) {
      await progress.stop();
      await sql`rollback`.catch(() => {});
      const failure = progress.cancelled.aborted
        ? ({ status: 'cancelled', message: CANCELLED_MESSAGE } as const)
        : failureOf(runId, error);
      await saveEnding(rawSql(), runId, progress.rows, { ...failure, counts: progress.counts, guards: [], steps: [] });
    }
  });
}

async function claim(sql: ReservedSql, runId: number): Promise<Run | undefined> {
  if (!(await claimJob(sql, LOCK_SPACES.run, runId))) return undefined;
  const [run] = await db()
    .update(runs)
    .set({ status: 'running', startedAt: new Date(), progress: 0, counts: emptyCounts() })
    .where(and(eq(runs.id, runId), inArray(runs.status, ['queued', 'running'])))
    .returning();
  return run;
}

async function attempt(sql: ReservedSql, run: Run, progress: RunProgress, options: ExecuteOptions): Promise<void> {
  if (run.importSetId === null) throw new RowgateError('not_found', 'The run’s import set has been deleted.');
  const [set, steps] = await Promise.all([getImportSet(run.importSetId), loadSteps(run.id), clearHistory(run.id)]);
  await beginTransform(sql);
  const catalog = await lockTables(
    sql,
    steps.map((step) => step.definition),
  );
  for (const step of steps) step.feed = await readFeedState(sql, step, !run.partial);
  const sink = {
    saveLog: (lines: LogLine[]) => writeLog(run.id, lines),
    async saveHistory(page: HistoryPage): Promise<void> {
      await saveHistory(run.id, page);
      progress.add(page.outcomes);
      options.onProgress?.(progress.rows);
    },
  };
  const whole = { runId: run.id, catalog, set, steps, tuning: options.tuning };
  const retry = run.retryId === null ? null : await prepareRetry(sql, run, whole, progress.cancelled);
  const job = { ...whole, rows: retry?.rows };
  await sql`savepoint first_pass`;
  let result = await transform(sql, job, sink, progress.cancelled);
  if (result.unsupplied) {
    await Promise.all([sql`rollback to first_pass`, clearHistory(run.id)]);
    progress.restart();
    result = await transform(sql, { ...job, unsupplied: result.unsupplied }, sink, progress.cancelled);
  }
  await progress.stop();

  const guards = (await checkGuards(run, job, result)).filter(({ name }) => !retry?.waived.includes(name));
  const holds = guards.filter((finding) => !isApproved(finding, run.approved));
  const status = run.dryRun ? 'dry_run' : holds.length ? 'held' : 'committed';
  const counts = result.steps.reduce((total, step) => addCounts(total, step.counts), emptyCounts());
  const message = holds.map((finding) => finding.message).join(' ') || (retry?.note ?? null);
  const ending = { status, message, counts, guards, steps: result.steps } as const;
  if (status !== 'committed') {
    await sql`rollback`;
    if (status === 'held') await holdLoad(sql, set);
    await saveEnding(rawSql(), run.id, progress.rows, ending);
    return;
  }
  for (const [at, step] of steps.entries()) await saveFeedState(sql, run.id, step, result.steps[at]);
  await commitLoad(sql, run, set);
  await keepLines(sql, run.id, set);
  await sql`update rowgate.import_set set state = 'processed' where id = ${set.id}`;
  await recordReview(sql, run, job);
  const { cancelRequested } = await saveEnding(sql, run.id, progress.rows, ending);
  if (cancelRequested) progress.abort();
  progress.cancelled.throwIfAborted();
  await sql.unsafe([...result.beforeCommit, 'commit'].join(';'));
}

/** A run that is already over stays as it is: a commit can succeed although its answer was lost. */
async function saveEnding(
  sql: ISql,
  runId: number,
  rows: number,
  ending: Ending,
): Promise<{ cancelRequested?: boolean }> {
  const { status, message, counts, guards, steps } = ending;
  const results = steps.map(({ counts, formats }, step) => ({ step, counts, formats }));
  const [run] = await sql`
    with steps as (
      update rowgate.run_step saved set counts = result.counts, formats = result.formats
      from jsonb_to_recordset(${JSON.stringify(results)}::text::jsonb) result(step int, counts jsonb, formats jsonb)
      where saved.run_id = ${runId} and saved.step = result.step)
    update rowgate.run
    set status = ${status}, message = ${message?.replaceAll('\0', '') ?? null}, progress = ${rows}, finished_at = clock_timestamp(),
      counts = ${JSON.stringify(counts)}::text::jsonb, guards = ${JSON.stringify(guards)}::text::jsonb
    where id = ${runId} and status = 'running' returning cancel_requested as "cancelRequested"`;
  return run ?? {};
}

function failureOf(runId: number, error: unknown): Pick<Ending, 'status' | 'message'> {
  if (isRowgateError(error)) return { status: 'failed', message: error.message };
  console.error(`Run ${runId} failed:`, error);
  return {
    status: 'failed',
    message: 'The run stopped on an unexpected error, which is in the server’s log. Nothing was applied.',
  };
}
