import { and, eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { dataPolicies } from '@/db/schema/targets';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { loadCatalog } from '../catalog';
import { findRegisteredTable } from '../find-table';
import { tableHref } from '../table-names';
import { compilePolicy } from './check-policies';
import type { PolicyInput } from './schema';

export async function savePolicy(tableName: string, { id, ...policy }: PolicyInput, actor: Actor): Promise<number> {
  const catalog = await loadCatalog();
  const table = findRegisteredTable(catalog, tableName);
  const targetTableId = table.registrationId;
  // One that no longer fits its table can still be turned off.
  if (policy.active || id === undefined) compilePolicy(policy, table, catalog);
  return db().transaction(async (tx) => {
    const [saved] = await (id === undefined
      ? tx
          .insert(dataPolicies)
          .values({ ...policy, targetTableId })
          .returning()
      : tx
          .update(dataPolicies)
          .set(policy)
          .where(and(eq(dataPolicies.id, id), eq(dataPolicies.targetTableId, targetTableId)))
          .returning());
    if (!saved) throw new RowgateError('not_found', 'This data policy has been deleted. Make a new one.');
    const link = `${tableHref(table.name)}/policies`;
    await recordAudit(
      actor,
      { action: 'Saved data policy', subject: `${table.name}: ${policy.name}`, link, detail: policy },
      tx,
    );
    return saved.id;
  });
}

export async function deletePolicy(tableName: string, id: number, actor: Actor): Promise<void> {
  const table = findRegisteredTable(await loadCatalog(), tableName);
  await db().transaction(async (tx) => {
    const [deleted] = await tx
      .delete(dataPolicies)
      .where(and(eq(dataPolicies.id, id), eq(dataPolicies.targetTableId, table.registrationId)))
      .returning();
    if (!deleted) return;
    await recordAudit(
      actor,
      { action: 'Deleted data policy', subject: `${table.name}: ${deleted.name}`, detail: deleted },
      tx,
    );
  });
}
