import { eq, type SQL, sql } from 'drizzle-orm';
import { type Database, db, type Transaction } from '@/db/connection';
import { importSets } from '@/db/schema/staging';
import { AWAITS_ANSWER_SQL } from '@/lib/history/held-runs';
import { awaitsReviewSql } from '@/lib/review/awaiting';

const hasRun = (condition: string) =>
  `exists (select from rowgate.run where run.import_set_id = import_set.id and ${condition})`;

// Conditions on `rowgate.import_set`.
export const IS_BUSY = sql.raw(`(import_set.state = 'loading' or ${hasRun("run.status in ('queued', 'running')")})`);
export const IS_HELD = sql.raw(hasRun(AWAITS_ANSWER_SQL));
export const AWAITS_REVIEW = sql.raw(`(${awaitsReviewSql('import_set.id')})`);

/** Some import sets, and how many of them are loading or running, held, or awaiting review. */
export interface SetUsage {
  sets: number;
  rows: number;
  busy: number;
  held: number;
  awaitingReview: number;
}

export async function countSetUsage(which: SQL, reader: Database | Transaction = db()): Promise<SetUsage> {
  const countIf = (condition: SQL) => sql`count(*) filter (where ${condition})`.mapWith(Number);
  const [usage] = await reader
    .select({
      sets: sql`count(*)`.mapWith(Number),
      rows: sql`coalesce(sum(${importSets.rowCount}), 0)`.mapWith(Number),
      busy: countIf(IS_BUSY),
      held: countIf(IS_HELD),
      awaitingReview: countIf(AWAITS_REVIEW),
    })
    .from(importSets)
    .where(which);
  return usage;
}

export function readSetUsage(id: number): Promise<SetUsage> {
  return countSetUsage(eq(importSets.id, id));
}
