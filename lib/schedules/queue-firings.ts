import { and, eq, lte, sql } from 'drizzle-orm';
import { db, type Transaction } from '@/db/connection';
import { type Firing, firings, schedules } from '@/db/schema/schedules';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { wakeWorkers } from '@/lib/jobs/enqueue';
import { getSchedule, listSchedules } from './schedules';
import { nextRuns } from './timing';
import { OVERDUE_MS, scheduleHref } from './types';

/** Queues each schedule that is due, once, however many times it missed and however many workers look. */
export async function fireDueSchedules(): Promise<void> {
  const count = await db().transaction(async (tx) => {
    const due = await tx
      .select({ schedule: schedules, now: sql`now()`.mapWith(schedules.nextRunAt) })
      .from(schedules)
      .where(lte(schedules.nextRunAt, sql`now()`))
      .for('no key update', { skipLocked: true });
    for (const { schedule, now } of due) {
      const dueAt = schedule.nextRunAt as Date;
      const trigger = now.getTime() - dueAt.getTime() > OVERDUE_MS ? 'catch_up' : 'clock';
      await tx.insert(firings).values({ scheduleId: schedule.id, trigger, dueAt }).onConflictDoNothing();
      const [nextRunAt = null] = nextRuns(schedule, now, 1);
      await tx.update(schedules).set({ nextRunAt }).where(eq(schedules.id, schedule.id));
    }
    return due.length;
  });
  if (count) await wakeWorkers('firings');
}

/** Works while paused. If the schedule is waiting for a late file, it looks for that file now. */
export async function runNow(id: number, actor: Actor): Promise<void> {
  await db().transaction(async (tx) => {
    const { name } = await getSchedule(id, tx);
    const [late] = await tx
      .update(firings)
      .set({ lookAgainAt: sql`now()` })
      .where(and(eq(firings.scheduleId, id), eq(firings.status, 'late')))
      .returning();
    if (!late)
      await tx
        .insert(firings)
        .values({ scheduleId: id, trigger: 'manual', startedBy: actor.name })
        .onConflictDoNothing();
    await recordAudit(actor, { action: 'Ran schedule', subject: name, link: scheduleHref(id) }, tx);
  });
  await wakeWorkers('firings');
}

/**
 * Queues a firing's children in order. `obstacle` says why they should not run: those that do not mind a failure
 * run anyway, unless it is `isBinding`. The others are noted as skipped or, while the parent is held, left for later.
 */
export async function queueChildren(
  tx: Transaction,
  parent: Firing,
  obstacle?: { message: string; isBinding: boolean },
): Promise<void> {
  const children = await listSchedules(and(eq(schedules.parentId, parent.scheduleId), eq(schedules.paused, false)), tx);
  const lineage = [...(parent.lineage ?? []), parent.id];
  for (const child of children) {
    const runs = !obstacle || (child.evenIfParentFails && !obstacle.isBinding);
    if (!runs && parent.status === 'held') continue;
    const skipped = !runs && ({ status: 'skipped', message: obstacle.message, finishedAt: new Date() } as const);
    const [firing] = await tx
      .insert(firings)
      .values({ scheduleId: child.id, trigger: 'parent', lineage, ...skipped })
      .onConflictDoNothing()
      .returning();
    if (firing && skipped) await queueChildren(tx, firing, { message: skipped.message, isBinding: true });
  }
}
