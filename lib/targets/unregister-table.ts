import { eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { targetTables } from '@/db/schema/targets';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { findMaps } from '@/lib/maps/find-map';
import { tableName } from './table-names';

/** Forgets a table's settings, choice lists and policies. The table and its records stay as they are. */
export async function unregisterTable(name: string, actor: Actor): Promise<void> {
  await db().transaction(async (tx) => {
    const registrations = await tx.select().from(targetTables);
    const registration = registrations.find((each) => tableName(each.schemaName, each.tableName) === name);
    if (!registration) return;
    const maps = (await findMaps(undefined, tx)).filter((map) => map.active && map.definition.target === name);
    if (maps.length > 0) {
      const names = maps.map((map) => `“${map.name}”`).join(', ');
      throw new RowgateError('conflict', `${name} is the target of ${names}. Turn off or delete its maps first.`);
    }
    await tx.delete(targetTables).where(eq(targetTables.id, registration.id));
    await recordAudit(actor, { action: 'Unregistered table', subject: name }, tx);
  });
}
