import { eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { targetTables } from '@/db/schema/targets';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { loadCatalog } from './catalog';
import type { TableSettings } from './design/schema';
import { findColumn, findRegisteredTable } from './find-table';
import { tableHref } from './table-names';

export async function updateTable(name: string, { label, displayColumn }: TableSettings, actor: Actor): Promise<void> {
  const table = findRegisteredTable(await loadCatalog(), name);
  findColumn(table, displayColumn);
  await db().transaction(async (tx) => {
    await tx.update(targetTables).set({ label, displayColumn }).where(eq(targetTables.id, table.registrationId));
    const detail = { label, displayColumn };
    await recordAudit(actor, { action: 'Changed table', subject: table.name, link: tableHref(table.name), detail }, tx);
  });
}
