import { and, eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { mapVersions, transformMaps } from '@/db/schema/maps';
import { runSteps } from '@/db/schema/runs';
import { RowgateError } from '@/lib/errors';
import { parseMap } from '@/lib/maps/parse-map';
import type { StepJob } from './engine/job';

/** A run's maps, at the versions that it was started with. */
export async function loadSteps(runId: number): Promise<StepJob[]> {
  const steps = await db()
    .select({
      mapId: runSteps.mapId,
      name: runSteps.mapName,
      order: transformMaps.order,
      definition: mapVersions.definition,
    })
    .from(runSteps)
    .leftJoin(transformMaps, eq(transformMaps.id, runSteps.mapId))
    .leftJoin(mapVersions, and(eq(mapVersions.mapId, runSteps.mapId), eq(mapVersions.version, runSteps.mapVersion)))
    .where(eq(runSteps.runId, runId))
    .orderBy(runSteps.step);
  return steps.map(({ mapId, name, order, definition }) => {
    if (order === null) throw new RowgateError('not_found', `The map ${name} has been deleted.`);
    return { mapId, order, definition: parseMap(definition) };
  });
}
