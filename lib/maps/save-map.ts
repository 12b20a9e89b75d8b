import { isDeepStrictEqual } from 'node:util';
import { eq, max } from 'drizzle-orm';
import { db, type Transaction } from '@/db/connection';
import { mapVersions, transformMaps } from '@/db/schema/maps';
import { stagingTables } from '@/db/schema/staging';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { findMaps, getMap, type SavedMap } from './find-map';
import { lockMaps } from './lock-maps';
import { parseMap } from './parse-map';
import type { MapInput } from './schema';

export const ORDER_STEP = 100;

export interface SaveMapInput {
  stagingTableId: number;
  definition: MapInput;
  actor: Actor;
  /** Left out, the map is found or made by its name. */
  mapId?: number;
  /** The version that was edited, or 0 for a map that must be new. Left out, the save always wins. */
  baseVersion?: number;
}

/** Saves a new version of a map, unless nothing changed. */
export async function saveMap(input: SaveMapInput): Promise<{ id: number; version: number }> {
  const { stagingTableId, actor, mapId, baseVersion } = input;
  const definition = parseMap(input.definition);
  const { name } = definition;
  return db().transaction(async (tx) => {
    await lockMaps(tx);
    const [namesake]: (SavedMap | undefined)[] = await findMaps(eq(transformMaps.name, name), tx);
    const current = mapId === undefined ? namesake : await getMap(mapId, tx);
    if (namesake && (namesake.id !== current?.id || baseVersion === 0 || namesake.stagingTableId !== stagingTableId)) {
      throw new RowgateError('conflict', `Another map is already named “${name}”. Choose a different name.`);
    }
    if (current && isDeepStrictEqual(current.definition, definition))
      return { id: current.id, version: current.version };
    if (current && baseVersion !== undefined && baseVersion !== current.version) {
      throw new RowgateError(
        'conflict',
        `${current.savedBy} saved version ${current.version} of this map while you were editing version ${baseVersion}. Nothing was overwritten.`,
      );
    }
    const id = current?.id ?? (await insertMap(tx, name, stagingTableId));
    const version = (current?.version ?? 0) + 1;
    await tx.insert(mapVersions).values({ mapId: id, version, definition, savedBy: actor.name });
    await tx.update(transformMaps).set({ name, version }).where(eq(transformMaps.id, id));
    const action = current ? 'Saved map' : 'Made map';
    await recordAudit(actor, { action, subject: name, link: `/maps/${id}`, detail: { version } }, tx);
    return { id, version };
  });
}

/** A new map runs after the staging table's others. */
async function insertMap(tx: Transaction, name: string, stagingTableId: number): Promise<number> {
  const [table] = await tx
    .select({ lastOrder: max(transformMaps.order) })
    .from(stagingTables)
    .leftJoin(transformMaps, eq(transformMaps.stagingTableId, stagingTables.id))
    .where(eq(stagingTables.id, stagingTableId))
    .groupBy(stagingTables.id);
  if (!table) throw new RowgateError('not_found', 'The map’s staging table does not exist. It may have been deleted.');
  const order = (table.lastOrder ?? 0) + ORDER_STEP;
  const [{ id }] = await tx.insert(transformMaps).values({ name, stagingTableId, order, version: 1 }).returning();
  return id;
}
