import { and, eq, getTableColumns, inArray, notInArray, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { type Database, db, type Transaction } from '@/db/connection';
import { firings, type Schedule, schedules } from '@/db/schema/schedules';
import { dataSources } from '@/db/schema/staging';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { getStored } from '@/lib/connectors/connections';
import { RowgateError } from '@/lib/errors';
import type { ScheduleSettings } from './schema';
import { describeTiming, nextRuns } from './timing';
import { scheduleHref } from './types';

export interface NamedSchedule extends Schedule {
  name: string;
  parentName: string | null;
}

const parentSources = alias(dataSources, 'parent_source');

export function listSchedules(which?: SQL, reader: Database | Transaction = db()): Promise<NamedSchedule[]> {
  return reader
    .select({ ...getTableColumns(schedules), name: dataSources.name, parentName: parentSources.name })
    .from(schedules)
    .innerJoin(dataSources, eq(dataSources.id, schedules.id))
    .leftJoin(parentSources, eq(parentSources.id, schedules.parentId))
    .where(which)
    .orderBy(schedules.order, dataSources.name);
}

export async function getSchedule(id: number, reader: Database | Transaction = db()): Promise<NamedSchedule> {
  const [schedule] = await listSchedules(eq(schedules.id, id), reader);
  if (!schedule) throw new RowgateError('not_found', 'This data source has no schedule. Add one on its page.');
  return schedule;
}

/** One change at a time, so that two cannot make a loop between them. */
function changeSchedules(work: (tx: Transaction) => Promise<void>): Promise<void> {
  return db().transaction(async (tx) => {
    await tx.execute(sql`lock table ${schedules} in exclusive mode`);
    await work(tx);
  });
}

const firstRun = (schedule: ScheduleSettings, paused: boolean): Date | null =>
  paused ? null : (nextRuns(schedule, new Date(), 1)[0] ?? null);

export async function saveSchedule(given: ScheduleSettings, actor: Actor): Promise<void> {
  await getStored(given.id);
  const settings = { ...given, parentId: given.timing.kind === 'parent' ? given.parentId : null };
  await changeSchedules(async (tx) => {
    for (let above = settings.parentId; above !== null; above = (await getSchedule(above, tx)).parentId) {
      if (above === settings.id)
        throw new RowgateError('invalid', 'These schedules would follow each other in a loop. Choose another parent.');
    }
    const [old] = await tx.select().from(schedules).where(eq(schedules.id, settings.id));
    // A run that is due is not lost to an edit.
    const isDue = old?.nextRunAt && old.nextRunAt <= new Date() && settings.parentId === null;
    const values = { ...settings, nextRunAt: isDue ? old.nextRunAt : firstRun(settings, old?.paused ?? false) };
    await tx.insert(schedules).values(values).onConflictDoUpdate({ target: schedules.id, set: values });
    const { id, name, timing, parentName, feed } = await getSchedule(settings.id, tx);
    const detail = { runs: describeTiming(timing, parentName), feed };
    await recordAudit(actor, { action: 'Saved schedule', subject: name, link: scheduleHref(id), detail }, tx);
  });
}

/** What has begun to load is finished. Times that pass during the pause are not caught up. */
export function setPaused(id: number, paused: boolean, actor: Actor): Promise<void> {
  return changeSchedules(async (tx) => {
    const schedule = await getSchedule(id, tx);
    if (schedule.paused === paused) return;
    await tx
      .update(schedules)
      .set({ paused, nextRunAt: firstRun(schedule, paused) })
      .where(eq(schedules.id, id));
    if (paused) {
      await tx
        .update(firings)
        .set({ status: 'skipped', message: `${actor.name} paused the schedule.`, finishedAt: sql`now()` })
        .where(and(eq(firings.scheduleId, id), inArray(firings.status, ['queued', 'late'])));
    }
    const action = paused ? 'Paused schedule' : 'Resumed schedule';
    await recordAudit(actor, { action, subject: schedule.name, link: scheduleHref(id) }, tx);
  });
}

export function deleteSchedule(id: number, actor: Actor): Promise<void> {
  return changeSchedules(async (tx) => {
    const { name } = await getSchedule(id, tx);
    await checkSchedulesCanGo(eq(schedules.id, id), tx);
    await tx.delete(schedules).where(eq(schedules.id, id));
    await recordAudit(actor, { action: 'Deleted schedule', subject: name, link: `/sources/${id}` }, tx);
  });
}

/** Call before deleting schedules, or their data sources. */
export async function checkSchedulesCanGo(which: SQL, tx: Transaction): Promise<void> {
  const ids = (await listSchedules(which, tx)).map(({ id }) => id);
  const [child] = await listSchedules(and(inArray(schedules.parentId, ids), notInArray(schedules.id, ids)), tx);
  if (child)
    throw new RowgateError('conflict', `${child.name} runs after ${child.parentName}. Change its schedule first.`);
  if (await tx.$count(firings, and(inArray(firings.scheduleId, ids), eq(firings.status, 'running'))))
    throw new RowgateError('conflict', 'The schedule is running. Pause it, and try again once it has finished.');
}
