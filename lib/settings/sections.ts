import { eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { settings } from '@/db/schema/settings';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';

/** Settings that are saved as a whole and have no default. */
type Section = 'mail' | 'oidc' | 'console';

export async function readSection<Value>(key: Section): Promise<Value | undefined> {
  const [saved] = await db().select().from(settings).where(eq(settings.key, key));
  return saved?.value as Value | undefined;
}

/** Null removes it. */
export async function writeSection(key: Section, value: object | null): Promise<void> {
  if (!value) await db().delete(settings).where(eq(settings.key, key));
  else await db().insert(settings).values({ key, value }).onConflictDoUpdate({ target: settings.key, set: { value } });
}

/** A section may hold a secret, so `summary` is all that the audit log is told. */
export async function saveSection(key: Section, value: object | null, actor: Actor, summary: string): Promise<void> {
  await writeSection(key, value);
  await recordAudit(actor, { action: 'Changed settings', subject: 'Settings', link: '/settings', detail: summary });
}
