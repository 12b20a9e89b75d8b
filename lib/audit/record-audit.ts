import { type Database, db, type Transaction } from '@/db/connection';
import { auditEntries } from '@/db/schema/audit';
import type { Actor } from '@/lib/auth/actor';

export const SIGNED_IN = 'Signed in';

export interface AuditEvent {
  /** A plain phrase in the past tense, such as "Saved map". */
  action: string;
  /** The name of what it was done to. */
  subject: string;
  /** The console's page for the subject. */
  link?: string;
  detail?: string | object;
}

/** Pass the operation's transaction, so that the entry stands or falls with it. */
export async function recordAudit(
  actor: Actor,
  { detail, ...event }: AuditEvent,
  tx: Database | Transaction = db(),
): Promise<void> {
  await tx.insert(auditEntries).values({
    ...event,
    actorId: actor.id,
    actorName: actor.name,
    detail: typeof detail === 'string' ? { note: detail } : { ...detail },
  });
}
