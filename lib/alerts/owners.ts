import { and, eq, inArray } from 'drizzle-orm';
import { type Database, db, type Transaction } from '@/db/connection';
import { type AlertDelivery, feedOwners } from '@/db/schema/alerts';
import { users } from '@/db/schema/auth';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { decryptSecret, encryptSecret } from '@/lib/secrets/secret-box';
import { getDataSource } from '@/lib/staging/data-sources';
import type { OwnersInput, Webhook } from './schema';

/** Safe to hand to a page. */
export interface Owners {
  emails: string[];
  webhookHost: string | null;
}

export type Recipient = Pick<AlertDelivery, 'recipient' | 'dataSourceId'>;

export async function readOwners(dataSourceId: number): Promise<Owners> {
  const [owners] = await db()
    .select({ emails: feedOwners.emails, webhookHost: feedOwners.webhookHost })
    .from(feedOwners)
    .where(eq(feedOwners.dataSourceId, dataSourceId));
  return owners ?? { emails: [], webhookHost: null };
}

export async function saveOwners({ dataSourceId, webhook, ...given }: OwnersInput, actor: Actor): Promise<void> {
  const { name } = await getDataSource(dataSourceId);
  const emails = [...new Set(given.emails.map((email) => email.toLowerCase()))];
  const changedWebhook = webhook !== undefined && {
    sealedWebhook: webhook && encryptSecret(JSON.stringify(webhook)),
    webhookHost: webhook && new URL(webhook.url).host,
  };
  const values = { dataSourceId, emails, ...changedWebhook };
  await db().transaction(async (tx) => {
    const [{ webhookHost }] = await tx
      .insert(feedOwners)
      .values(values)
      .onConflictDoUpdate({ target: feedOwners.dataSourceId, set: values })
      .returning();
    if (!emails.length && !webhookHost) await tx.delete(feedOwners).where(eq(feedOwners.dataSourceId, dataSourceId));
    const detail = { emails: emails.join(', ') || 'none', webhook: webhookHost ?? 'none' };
    await recordAudit(actor, { action: 'Changed owners', subject: name, link: `/sources/${dataSourceId}`, detail }, tx);
  });
}

export async function openWebhook(dataSourceId: number): Promise<Webhook | undefined> {
  const [owners] = await db().select().from(feedOwners).where(eq(feedOwners.dataSourceId, dataSourceId));
  return owners?.sealedWebhook ? JSON.parse(decryptSecret(owners.sealedWebhook)) : undefined;
}

/** The admins stand in for a feed that has no owners, so that no alert goes to nobody. */
export async function listRecipients(
  dataSourceIds: number[],
  reader: Database | Transaction = db(),
): Promise<Recipient[]> {
  const owners = await reader.select().from(feedOwners).where(inArray(feedOwners.dataSourceId, dataSourceIds));
  const isAdmin = and(eq(users.role, 'admin'), eq(users.disabled, false));
  const admins = owners.length < dataSourceIds.length ? await reader.select().from(users).where(isAdmin) : [];
  const emails = new Set([...owners.flatMap((feed) => feed.emails), ...admins.map(({ email }) => email)]);
  return [
    ...[...emails].map((recipient) => ({ recipient, dataSourceId: null })),
    ...owners.flatMap(({ webhookHost, dataSourceId }) => (webhookHost ? { recipient: webhookHost, dataSourceId } : [])),
  ];
}
