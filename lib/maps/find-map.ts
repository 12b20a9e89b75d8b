import { and, eq, type SQL } from 'drizzle-orm';
import { type Database, db, type Transaction } from '@/db/connection';
import { mapVersions, transformMaps } from '@/db/schema/maps';
import { RowgateError } from '@/lib/errors';
import { parseMap } from './parse-map';
import type { MapDefinition } from './schema';

/** A map at its newest version. */
export interface SavedMap {
  id: number;
  name: string;
  stagingTableId: number;
  order: number;
  active: boolean;
  version: number;
  definition: MapDefinition;
  savedBy: string;
  savedAt: Date;
}

/** In the order in which they run. */
export async function findMaps(where?: SQL, reader: Database | Transaction = db()): Promise<SavedMap[]> {
  const { id, name, stagingTableId, order, active, version } = transformMaps;
  const { definition, savedBy, createdAt: savedAt } = mapVersions;
  const maps = await reader
    .select({ id, name, stagingTableId, order, active, version, definition, savedBy, savedAt })
    .from(transformMaps)
    .innerJoin(mapVersions, and(eq(mapVersions.mapId, id), eq(mapVersions.version, version)))
    .where(where)
    .orderBy(order, id);
  // Parsing gives a map that an earlier release saved the defaults of newer keys.
  return maps.map((map) => ({ ...map, definition: parseMap(map.definition) }));
}

export async function findMapByName(name: string): Promise<SavedMap | undefined> {
  return (await findMaps(eq(transformMaps.name, name)))[0];
}

export function findMapsOfStagingTable(stagingTableId: number): Promise<SavedMap[]> {
  return findMaps(eq(transformMaps.stagingTableId, stagingTableId));
}

export async function getMap(id: number, reader: Database | Transaction = db()): Promise<SavedMap> {
  const [map] = await findMaps(eq(transformMaps.id, id), reader);
  if (!map) throw new RowgateError('not_found', 'This map does not exist. It may have been deleted.');
  return map;
}
