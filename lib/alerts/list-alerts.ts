import { and, arrayContains, desc, inArray, isNotNull, isNull, lt, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type Alert, type AlertDelivery, alertDeliveries, alerts } from '@/db/schema/alerts';
import { readSettings } from '@/lib/settings/settings';

export interface ListedAlert extends Alert {
  deliveries: AlertDelivery[];
}

interface AlertFilter {
  isResolved?: boolean;
  dataSourceId?: number;
  limit?: number;
}

/** Newest first. */
export async function listAlerts({ isResolved, dataSourceId, limit = 200 }: AlertFilter = {}): Promise<ListedAlert[]> {
  const ofFeed = dataSourceId === undefined ? undefined : arrayContains(alerts.dataSourceIds, [dataSourceId]);
  const found = await db()
    .select()
    .from(alerts)
    .where(and((isResolved ? isNotNull : isNull)(alerts.resolvedAt), ofFeed))
    .orderBy(desc(alerts.id))
    .limit(limit);
  const deliveries = await db()
    .select()
    .from(alertDeliveries)
    .where(
      inArray(
        alertDeliveries.alertId,
        found.map(({ id }) => id),
      ),
    )
    .orderBy(alertDeliveries.recipient);
  return found.map((alert) => ({ ...alert, deliveries: deliveries.filter(({ alertId }) => alertId === alert.id) }));
}

export async function forgetOldAlerts(): Promise<void> {
  const cutoff = sql`now() - make_interval(days => ${(await readSettings()).historyDays})`;
  await db().delete(alerts).where(lt(alerts.resolvedAt, cutoff));
}
