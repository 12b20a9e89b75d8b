import { eq } from 'drizzle-orm';
import { type Database, db, type Transaction } from '@/db/connection';
import { transformMaps } from '@/db/schema/maps';
import { dataSources, importSets, stagingTables } from '@/db/schema/staging';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { findMaps } from '@/lib/maps/find-map';
import { lockMaps } from '@/lib/maps/lock-maps';
import { compactMap } from '@/lib/maps/map-file';
import { checkSchedulesCanGo } from '@/lib/schedules/schedules';
import { deleteIdleSets } from './delete-import-sets';
import { countSetUsage, type SetUsage } from './set-usage';

export interface StagingTableUsage extends SetUsage {
  maps: string[];
  sources: string[];
}

/** What would go with a staging table. */
export async function readStagingTableUsage(
  id: number,
  reader: Database | Transaction = db(),
): Promise<StagingTableUsage> {
  const namesIn = async (table: typeof transformMaps | typeof dataSources) =>
    (await reader.select({ name: table.name }).from(table).where(eq(table.stagingTableId, id)).orderBy(table.name)).map(
      ({ name }) => name,
    );
  const [usage, maps, sources] = await Promise.all([
    countSetUsage(eq(importSets.stagingTableId, id), reader),
    namesIn(transformMaps),
    namesIn(dataSources),
  ]);
  return { ...usage, maps, sources };
}

/** Deletes every import set of a staging table. Its columns, maps and data sources stay. */
export async function emptyStagingTable(id: number, actor: Actor): Promise<void> {
  await db().transaction(async (tx) => {
    const name = await lockTable(tx, id);
    const { sets, rows } = await deleteIdleSets(tx, eq(importSets.stagingTableId, id));
    await recordAudit(actor, { action: 'Deleted staged data', subject: name, detail: { sets, rows } }, tx);
  });
}

/** Deletes it with its import sets, maps and data sources. Runs stay, and the audit log keeps each map's definition. */
export async function deleteStagingTable(id: number, actor: Actor): Promise<void> {
  await db().transaction(async (tx) => {
    await lockMaps(tx);
    const name = await lockTable(tx, id);
    await checkSchedulesCanGo(eq(dataSources.stagingTableId, id), tx);
    const { sets, rows, sources } = await readStagingTableUsage(id, tx);
    await deleteIdleSets(tx, eq(importSets.stagingTableId, id));
    for (const map of await findMaps(eq(transformMaps.stagingTableId, id), tx)) {
      await recordAudit(actor, { action: 'Deleted map', subject: map.name, detail: compactMap(map.definition) }, tx);
    }
    await tx.delete(stagingTables).where(eq(stagingTables.id, id));
    const detail = { sets, rows, sources: sources.join(', ') };
    await recordAudit(actor, { action: 'Deleted staging table', subject: name, detail }, tx);
  });
}

// The lock keeps new import sets out.
async function lockTable(tx: Transaction, id: number): Promise<string> {
  const [table] = await tx.select().from(stagingTables).where(eq(stagingTables.id, id)).for('update');
  if (!table) throw new RowgateError('not_found', 'That staging table no longer exists.');
  return table.name;
}
