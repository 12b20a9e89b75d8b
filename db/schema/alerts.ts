import { isNotNull, isNull } from 'drizzle-orm';
import { index, integer, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { AlertKind } from '@/lib/alerts/types';
import { createdAt, id, moment, table } from './namespace';
import { dataSources } from './staging';

const dataSourceId = () => integer('data_source_id').references(() => dataSources.id, { onDelete: 'cascade' });

/** Who hears of a feed's alerts. */
export const feedOwners = table('feed_owner', {
  dataSourceId: dataSourceId().primaryKey(),
  emails: text('emails').array().notNull(),
  /** The address and its signing secret, encrypted together: many a webhook's address is a secret too. */
  sealedWebhook: text('sealed_webhook'),
  webhookHost: text('webhook_host'),
});

export const alerts = table(
  'alert',
  {
    id: id(),
    kind: text('kind').$type<AlertKind>().notNull(),
    /** With the kind, what makes it the same alert: the id of its feed, run or relay. */
    causeId: integer('cause_id').notNull(),
    dataSourceIds: integer('data_source_ids').array().notNull(),
    /** The name of the feed or relay. */
    subject: text('subject').notNull(),
    message: text('message').notNull(),
    link: text('link').notNull(),
    createdAt: createdAt(),
    resolvedAt: moment('resolved_at'),
  },
  (alert) => [
    uniqueIndex('alert_one_open').on(alert.kind, alert.causeId).where(isNull(alert.resolvedAt)),
    index().on(alert.kind, alert.causeId),
  ],
);

export const alertDeliveries = table(
  'alert_delivery',
  {
    /** The same on every attempt, so that a receiver can tell a repeat. */
    id: uuid('id').primaryKey().defaultRandom(),
    alertId: integer('alert_id')
      .notNull()
      .references(() => alerts.id, { onDelete: 'cascade' }),
    /** An email address, or a webhook's host. */
    recipient: text('recipient').notNull(),
    /** Set for a webhook: the feed whose webhook it is. */
    dataSourceId: dataSourceId(),
    attempts: integer('attempts').notNull().default(0),
    /** Null once it is sent or given up. */
    nextAttemptAt: moment('next_attempt_at'),
    sentAt: moment('sent_at'),
    error: text('error'),
  },
  (delivery) => [
    index().on(delivery.alertId),
    index().on(delivery.nextAttemptAt).where(isNotNull(delivery.nextAttemptAt)),
  ],
);

export type Alert = typeof alerts.$inferSelect;
export type AlertDelivery = typeof alertDeliveries.$inferSelect;
