import { and, desc, eq, lte } from 'drizzle-orm';
import { db } from '@/db/connection';
import { mapVersions } from '@/db/schema/maps';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { compareMaps, type MapChange } from './compare-maps';
import { getMap } from './find-map';
import { parseMap } from './parse-map';
import { saveMap } from './save-map';
import type { MapDefinition } from './schema';

const PAGE_SIZE = 20;

export interface MapVersion {
  version: number;
  savedBy: string;
  savedAt: Date;
  /** Since the version before it. The first has none. */
  changes: MapChange[];
}

/** A page of versions, newest first, starting at `newest`. */
export async function listMapVersions(mapId: number, newest: number): Promise<MapVersion[]> {
  const rows = await db()
    .select()
    .from(mapVersions)
    .where(and(eq(mapVersions.mapId, mapId), lte(mapVersions.version, newest)))
    .orderBy(desc(mapVersions.version))
    .limit(PAGE_SIZE + 1);
  const definitions = rows.map(({ definition }) => parseMap(definition));
  return rows.slice(0, PAGE_SIZE).map(({ version, savedBy, createdAt }, index) => ({
    version,
    savedBy,
    savedAt: createdAt,
    changes: index + 1 < rows.length ? compareMaps(definitions[index + 1], definitions[index]) : [],
  }));
}

export async function readMapVersion(mapId: number, version: number): Promise<MapDefinition> {
  const [saved] = await db()
    .select()
    .from(mapVersions)
    .where(and(eq(mapVersions.mapId, mapId), eq(mapVersions.version, version)));
  if (!saved) throw new RowgateError('not_found', `This map has no version ${version}.`);
  return parseMap(saved.definition);
}

/** Saves an earlier version again as the newest, under the map's present name. No version is lost. */
export async function restoreMapVersion(
  { mapId, version, baseVersion }: { mapId: number; version: number; baseVersion: number },
  actor: Actor,
): Promise<{ id: number; version: number }> {
  const { name, stagingTableId } = await getMap(mapId);
  const definition = { ...(await readMapVersion(mapId, version)), name };
  return saveMap({ stagingTableId, definition, actor, mapId, baseVersion });
}
