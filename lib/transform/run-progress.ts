import { eq } from 'drizzle-orm';
import { db, rawSql } from '@/db/connection';
import { runs } from '@/db/schema/runs';
import type { OutcomeBlock } from '@/lib/history/outcome-codec';
import { addCounts, type Counts, emptyCounts } from '@/lib/history/types';

const REPORT_EVERY_MS = 400;

/** Keeps a running run's row up to date from its outcomes, and watches it for a request to cancel. */
export class RunProgress {
  readonly counts: Counts = emptyCounts();
  rows = 0;
  private readonly counted = new Set<string>();
  private readonly cancel = new AbortController();
  private readonly timer: NodeJS.Timeout;
  private reporting: Promise<void> | null = null;

  /** `backendPid` is the server process that holds the run's transaction. */
  constructor(
    private readonly runId: number,
    private readonly backendPid: number,
  ) {
    this.timer = setInterval(() => {
      // A report that fails is only late: the run's own connection decides whether the run goes on.
      this.reporting ??= this.report()
        .catch(() => {})
        .finally(() => (this.reporting = null));
    }, REPORT_EVERY_MS);
  }

  get cancelled(): AbortSignal {
    return this.cancel.signal;
  }

  add(blocks: OutcomeBlock[]): void {
    for (const { step, firstRow, rowCount, counts } of blocks) {
      if (this.counted.has(`${step} ${firstRow}`)) continue;
      this.counted.add(`${step} ${firstRow}`);
      this.rows += rowCount;
      addCounts(this.counts, counts);
    }
  }

  restart(): void {
    this.counted.clear();
    this.rows = 0;
    Object.assign(this.counts, emptyCounts());
  }

  abort(): void {
    this.cancel.abort();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.reporting;
  }

  private async report(): Promise<void> {
    const [run] = await db()
      .update(runs)
      .set({ progress: this.rows, counts: this.counts })
      .where(eq(runs.id, this.runId))
      .returning({ cancelRequested: runs.cancelRequested });
    if (run && !run.cancelRequested) return;
    this.abort();
    // Repeated until the run stops, because a signal that arrives between two statements is lost.
    await rawSql()`select pg_cancel_backend(${this.backendPid})`;
  }
}
