import { and, eq, inArray, isNull, max, sql } from 'drizzle-orm';
import { db, type Transaction } from '@/db/connection';
import { LOCK_SPACES } from '@/db/locks';
import { alertDeliveries, alerts } from '@/db/schema/alerts';
import { type Cause, findCauses } from './find-causes';
import { listRecipients } from './owners';

/** A cause that comes and goes is told of at most this often. */
const QUIET_MS = 3_600_000;
/** A relay is briefly down whenever it or the console restarts. */
const RELAY_GRACE_MS = 120_000;

const keyOf = ({ kind, causeId }: Cause) => `${kind} ${causeId}`;

/** Opens an alert for each new cause, keeps the open ones up to date, and resolves those whose cause is gone. */
export function syncAlerts(): Promise<void> {
  return db().transaction(async (tx) => {
    const [{ mine }] = await tx.execute(sql`select pg_try_advisory_xact_lock(${LOCK_SPACES.alerts}::int, 0) as mine`);
    if (!mine) return;
    const open = await tx.select().from(alerts).where(isNull(alerts.resolvedAt));
    const unmatched = new Map(open.map((alert) => [keyOf(alert), alert]));
    for (const cause of await findCauses()) {
      const alert = unmatched.get(keyOf(cause));
      unmatched.delete(keyOf(cause));
      if (!alert) await raise(tx, cause);
      else if (alert.message !== cause.message || alert.link !== cause.link || alert.subject !== cause.subject)
        await tx.update(alerts).set(cause).where(eq(alerts.id, alert.id));
    }
    const gone = [...unmatched.values()].map(({ id }) => id);
    if (!gone.length) return;
    await tx.update(alerts).set({ resolvedAt: sql`now()` }).where(inArray(alerts.id, gone));
    await tx.update(alertDeliveries).set({ nextAttemptAt: null }).where(inArray(alertDeliveries.alertId, gone));
  });
}

async function raise(tx: Transaction, cause: Cause): Promise<void> {
  const [{ lastSentAt }] = await tx
    .select({ lastSentAt: max(alertDeliveries.sentAt) })
    .from(alertDeliveries)
    .innerJoin(alerts, eq(alerts.id, alertDeliveries.alertId))
    .where(and(eq(alerts.kind, cause.kind), eq(alerts.causeId, cause.causeId)));
  const [{ id: alertId, createdAt }] = await tx.insert(alerts).values(cause).returning();
  const earliest = createdAt.getTime() + (cause.kind === 'relay_down' ? RELAY_GRACE_MS : 0);
  const nextAttemptAt = new Date(Math.max(earliest, (lastSentAt?.getTime() ?? 0) + QUIET_MS));
  for (const recipient of await listRecipients(cause.dataSourceIds, tx))
    await tx.insert(alertDeliveries).values({ alertId, nextAttemptAt, ...recipient });
}
