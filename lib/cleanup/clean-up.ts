import { and, desc, eq, isNotNull, lt, not, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type Cleanup, cleanups } from '@/db/schema/settings';
import { importSets } from '@/db/schema/staging';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { readSettings } from '@/lib/settings/settings';
import { deleteOldHistory } from './delete-history';
import { deleteLockedSet } from './delete-import-sets';
import { AWAITS_REVIEW, IS_BUSY, IS_HELD } from './set-usage';

const DAILY_CLEANUP: Actor = { id: null, name: 'Daily cleanup', role: 'admin' };

/** Deletes what has outlived its retention. Only the first call of each day (in UTC) does, whichever worker makes it. */
export async function cleanUpDaily(): Promise<void> {
  const [today] = await db().insert(cleanups).values({ day: sql`current_date` }).onConflictDoNothing().returning();
  if (!today) return;
  const { importSetDays, historyDays } = await readSettings();
  const deleted = { importSets: await deleteOldSets(importSetDays), histories: await deleteOldHistory(historyDays) };
  await db()
    .update(cleanups)
    .set({ ...deleted, finishedAt: sql`now()` })
    .where(eq(cleanups.day, today.day));
  if (!deleted.importSets && !deleted.histories) return;
  await recordAudit(DAILY_CLEANUP, { action: 'Cleaned up', subject: 'Old import sets and history', detail: deleted });
}

export async function findLastCleanup(): Promise<Cleanup | undefined> {
  const [last] = await db()
    .select()
    .from(cleanups)
    .where(isNotNull(cleanups.finishedAt))
    .orderBy(desc(cleanups.day))
    .limit(1);
  return last;
}

async function deleteOldSets(days: number): Promise<number> {
  const isDue = and(
    lt(importSets.createdAt, sql`now() - make_interval(days => ${days}::int)`),
    ...[IS_BUSY, IS_HELD, AWAITS_REVIEW].map((reason) => not(reason)),
  );
  let deleted = 0;
  for (const { id } of await db().select({ id: importSets.id }).from(importSets).where(isDue).orderBy(importSets.id)) {
    await db().transaction(async (tx) => {
      const isThis = eq(importSets.id, id);
      const locked = await tx
        .select({ id: importSets.id })
        .from(importSets)
        .where(isThis)
        .for('update', { skipLocked: true });
      // Asked again under the lock: someone may have just run it.
      if (!locked.length || !(await tx.$count(importSets, and(isThis, isDue)))) return;
      await deleteLockedSet(tx, id);
      deleted++;
    });
  }
  return deleted;
}
