import { and, eq, inArray, lte, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type AlertDelivery, alertDeliveries, alerts } from '@/db/schema/alerts';
import { messageOf, RowgateError } from '@/lib/errors';
import { storableText } from '@/lib/scripts/log/script-log';
import { consoleLink } from '@/lib/settings/console-url';
import { openMailSettings } from './mail-settings';
import { openWebhook, type Recipient } from './owners';
import { sendEmail } from './send-email';
import { sendWebhook } from './send-webhook';
import { ALERT_TITLES, type Message } from './types';

/** The wait after each attempt. */
export const RETRY_MINUTES = [1, 5, 15, 60, 180, 360, 720];
const AT_ONCE = 10;

/** Sends what is due. The next attempt is booked first, so a worker that dies while sending loses nothing. */
export async function deliverAlerts(): Promise<void> {
  const { id, attempts, nextAttemptAt } = alertDeliveries;
  const isDue = lte(nextAttemptAt, sql`now()`);
  const due = db().select({ id }).from(alertDeliveries).where(isDue).orderBy(nextAttemptAt).limit(AT_ONCE);
  const wait = sql`(${sql.raw(`array[${RETRY_MINUTES}]`)})[${attempts} + 1] * interval '1 minute'`;
  const claimed = await db()
    .update(alertDeliveries)
    .set({ attempts: sql`${attempts} + 1`, nextAttemptAt: sql`now() + ${wait}` })
    .where(and(inArray(id, due.for('update', { skipLocked: true })), isDue))
    .returning();
  await Promise.all(claimed.map(deliver));
}

async function deliver(delivery: AlertDelivery): Promise<void> {
  const [{ kind, subject, message, link, createdAt }] = await db()
    .select()
    .from(alerts)
    .where(eq(alerts.id, delivery.alertId));
  const url = await consoleLink(link);
  const said = { id: delivery.id, kind, title: ALERT_TITLES[kind], subject, message, url, raisedAt: createdAt };
  const result = await sendTo(delivery, said).then(
    () => ({ sentAt: new Date(), nextAttemptAt: null, error: null }),
    (error) => ({ error: storableText(messageOf(error), 500) }),
  );
  await db().update(alertDeliveries).set(result).where(eq(alertDeliveries.id, delivery.id));
}

export async function sendTo({ recipient, dataSourceId }: Recipient, message: Message): Promise<void> {
  if (dataSourceId === null) return sendEmail(await openMailSettings(), recipient, message);
  const webhook = await openWebhook(dataSourceId);
  if (!webhook) throw new RowgateError('not_found', 'The webhook has been removed.');
  await sendWebhook(webhook, message);
}
