import { and, eq, isNull, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { LOCK_SPACES } from '@/db/locks';
import { type Firing, firingLoads, firings } from '@/db/schema/schedules';
import { wakeWorkers } from '@/lib/jobs/enqueue';
import { claimJob, withConnection } from '@/lib/transform/thread/host';
import { importNext, type Wait } from './import-next';
import { queueChildren } from './queue-firings';
import { IS_READY_SQL } from './readiness';
import { getSchedule, type NamedSchedule } from './schedules';
import { runScheduleScript } from './scripts/run-script';
import type { Ending } from './types';

const NEW_TURN = { turn: sql`default` };
const LOOK_AGAIN = sql`now() + interval '1 minute'`;

const HINDRANCES = { failed: 'failed', discarded: 'had its run discarded', skipped: 'was skipped' };

const atTurn = (turn: number) => and(eq(firings.turn, turn), isNull(firings.finishedAt));

/**
 * Does a firing's next part. It never waits for a run, a person or a late file: it takes a new turn instead, which a
 * worker finds once that is ready. Safe to repeat after a crash.
 */
export async function takeTurn(turn: number): Promise<void> {
  await withConnection(async (connection) => {
    if (!(await claimJob(connection, LOCK_SPACES.firing, turn))) return;
    const [firing] = await db()
      .update(firings)
      .set({ status: 'running', startedAt: sql`coalesce(${firings.startedAt}, now())` })
      .where(and(atTurn(turn), sql.raw(IS_READY_SQL)))
      .returning();
    if (firing) await advance(firing, await getSchedule(firing.scheduleId));
    else await db().update(firings).set(NEW_TURN).where(atTurn(turn));
  });
  await wakeWorkers('firings');
}

export async function failTurn(turn: number, message: string): Promise<void> {
  const [firing] = await db().select().from(firings).where(atTurn(turn));
  if (firing)
    await finish(firing, await getSchedule(firing.scheduleId), { status: 'failed', problem: 'load_failed', message });
}

async function advance(firing: Firing, schedule: NamedSchedule): Promise<void> {
  const hasBegun =
    firing.lookAgainAt !== null || (await db().$count(firingLoads, eq(firingLoads.firingId, firing.id))) > 0;
  const pre = hasBegun ? {} : await runScheduleScript(firing, schedule);
  if (pre.failure)
    return finish(firing, schedule, { status: 'failed', problem: 'script_failed', message: pre.failure });
  if (pre.cancel) return finish(firing, schedule, { status: 'skipped', message: 'The pre script cancelled it.' }, true);

  const result = await importNext(firing, schedule);
  if ('waits' in result) return wait(firing, result);

  const post = await runScheduleScript(firing, schedule, result);
  if (!post.failure) return finish(firing, schedule, result, post.cancel);
  const message = `${result.message ?? 'The import succeeded.'} ${post.failure}`;
  await finish(firing, schedule, { status: 'failed', problem: result.problem ?? 'script_failed', message });
}

function wait(firing: Firing, { waits: status, message }: Wait): Promise<void> {
  return db().transaction(async (tx) => {
    const [waiting] = await tx
      .update(firings)
      .set({ ...NEW_TURN, status, message, lookAgainAt: status === 'late' ? LOOK_AGAIN : null })
      .where(atTurn(firing.turn))
      .returning();
    if (waiting?.status === 'held') await queueChildren(tx, waiting, { message: '', isBinding: false });
  });
}

function finish(firing: Firing, { name }: NamedSchedule, ending: Ending, isCancelled = false): Promise<void> {
  return db().transaction(async (tx) => {
    const [finished] = await tx
      .update(firings)
      .set({ ...ending, lookAgainAt: null, finishedAt: sql`now()` })
      .where(atTurn(firing.turn))
      .returning();
    if (!finished) return;
    if (isCancelled)
      await queueChildren(tx, finished, { message: `A script of ${name} cancelled it.`, isBinding: true });
    else if (ending.status === 'succeeded') await queueChildren(tx, finished);
    else await queueChildren(tx, finished, { message: `${name} ${HINDRANCES[ending.status]}.`, isBinding: false });
  });
}
