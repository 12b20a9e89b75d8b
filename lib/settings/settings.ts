import { sql } from 'drizzle-orm';
import { type Database, db, type Transaction } from '@/db/connection';
import { settings } from '@/db/schema/settings';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { DEFAULT_SETTINGS, type Settings } from './schema';

export async function readSettings(reader: Database | Transaction = db()): Promise<Settings> {
  const saved = await reader.select().from(settings);
  const known = saved.filter(({ key }) => Object.hasOwn(DEFAULT_SETTINGS, key));
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(known.map(({ key, value }) => [key, value])) };
}

/** Keys that are left out stay as they are. */
export async function saveSettings(given: Partial<Settings>, actor: Actor): Promise<void> {
  await db().transaction(async (tx) => {
    const before = await readSettings(tx);
    const changed = (Object.keys(given) as (keyof Settings)[]).filter(
      (key) => given[key] !== undefined && given[key] !== before[key],
    );
    if (!changed.length) return;
    await tx
      .insert(settings)
      .values(changed.map((key) => ({ key, value: given[key] })))
      .onConflictDoUpdate({ target: settings.key, set: { value: sql`excluded.value` } });
    const detail = Object.fromEntries(changed.map((key) => [key, `${before[key]} → ${given[key]}`]));
    await recordAudit(actor, { action: 'Changed settings', subject: 'Settings', link: '/settings', detail }, tx);
  });
}
