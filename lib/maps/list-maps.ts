import { desc, eq, inArray } from 'drizzle-orm';
import { db } from '@/db/connection';
import { transformMaps } from '@/db/schema/maps';
import { runSteps, runs } from '@/db/schema/runs';
import { stagingTables } from '@/db/schema/staging';
import type { RunStatus } from '@/lib/history/types';
import { findMaps } from './find-map';

export interface MapSummary {
  id: number;
  name: string;
  target: string;
  keys: string[];
  fieldCount: number;
  active: boolean;
  version: number;
  savedAt: Date;
  lastRun: { id: number; status: RunStatus; createdAt: Date } | null;
}

export interface MapGroup {
  stagingTable: { id: number; label: string };
  /** In the order in which they run. */
  maps: MapSummary[];
}

/** The maps of one staging table, or of each that has any. */
export async function listMaps(stagingTableId?: number): Promise<MapGroup[]> {
  const maps = await findMaps(
    stagingTableId === undefined ? undefined : eq(transformMaps.stagingTableId, stagingTableId),
  );
  const [tables, lastRuns] = await Promise.all([
    db()
      .select({ id: stagingTables.id, label: stagingTables.label })
      .from(stagingTables)
      .where(
        inArray(
          stagingTables.id,
          maps.map((map) => map.stagingTableId),
        ),
      )
      .orderBy(stagingTables.label),
    db()
      .selectDistinctOn([runSteps.mapId], {
        mapId: runSteps.mapId,
        id: runs.id,
        status: runs.status,
        createdAt: runs.createdAt,
      })
      .from(runSteps)
      .innerJoin(runs, eq(runs.id, runSteps.runId))
      .where(
        inArray(
          runSteps.mapId,
          maps.map((map) => map.id),
        ),
      )
      .orderBy(desc(runSteps.mapId), desc(runSteps.runId)),
  ]);
  const lastRunByMap = new Map(lastRuns.map(({ mapId, ...run }) => [mapId, run]));
  return tables.map((stagingTable) => ({
    stagingTable,
    maps: maps
      .filter((map) => map.stagingTableId === stagingTable.id)
      .map(({ id, name, active, version, savedAt, definition: { target, fields } }) => ({
        id,
        name,
        active,
        version,
        savedAt,
        target,
        keys: fields.filter((field) => field.coalesce).map((field) => field.target),
        fieldCount: fields.length,
        lastRun: lastRunByMap.get(id) ?? null,
      })),
  }));
}
