import { and, eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { mapVersions, transformMaps } from '@/db/schema/maps';
import { outcomeBlocks, runSteps } from '@/db/schema/runs';
import type { ImportSet } from '@/db/schema/staging';
import { parseMap } from '@/lib/maps/parse-map';
import type { MapDefinition } from '@/lib/maps/schema';
import { findImportSet } from '@/lib/staging/import-sets';
import { loadCatalog } from '@/lib/targets/catalog';
import type { Catalog } from '@/lib/targets/types';
import { sourceIndex } from '@/lib/transform/map-names';
import { getRunSummary, type RunSummary } from './list-runs';
import { COMPLETE_STATUSES } from './run-status';
import { addCounts, emptyCounts } from './types';

/** A run with what is needed to explain its rows. */
export interface RunContext {
  run: RunSummary;
  /** Absent once the set is cleaned up. */
  set?: ImportSet;
  catalog: Catalog;
  /** By step: the map as it was run, unless it has been deleted. */
  maps: Partial<Record<number, { definition: MapDefinition; newestVersion: number }>>;
}

export async function loadRunContext(runId: number): Promise<RunContext> {
  const run = await withCountsSoFar(await getRunSummary(runId));
  const [set, catalog, maps] = await Promise.all([
    run.importSetId ? findImportSet(run.importSetId) : undefined,
    loadCatalog(),
    db()
      .select({ step: runSteps.step, definition: mapVersions.definition, newestVersion: transformMaps.version })
      .from(runSteps)
      .innerJoin(transformMaps, eq(transformMaps.id, runSteps.mapId))
      .innerJoin(mapVersions, and(eq(mapVersions.mapId, runSteps.mapId), eq(mapVersions.version, runSteps.mapVersion)))
      .where(eq(runSteps.runId, runId)),
  ]);
  const byStep = maps.map(({ step, definition, newestVersion }) => [
    step,
    { definition: parseMap(definition), newestVersion },
  ]);
  return { run, set, catalog, maps: Object.fromEntries(byStep) };
}

// A step's counts are stored only once the run has been through every row.
async function withCountsSoFar(run: RunSummary): Promise<RunSummary> {
  if (COMPLETE_STATUSES.includes(run.status) || run.historyDeletedAt) return run;
  const blocks = await db()
    .select({ step: outcomeBlocks.step, counts: outcomeBlocks.counts })
    .from(outcomeBlocks)
    .where(eq(outcomeBlocks.runId, run.id));
  const countsOf = (step: number) =>
    blocks
      .filter((block) => block.step === step)
      .reduce((total, { counts }) => addCounts(total, counts), emptyCounts());
  return { ...run, steps: run.steps.map((step) => ({ ...step, counts: countsOf(step.step) })) };
}

/** The positions of the source columns that best tell a step's rows apart: its key's, or else the first. */
export function keyColumnsOf({ set, maps }: RunContext, step: number): number[] {
  const sources = maps[step]?.definition.fields.flatMap(({ coalesce, source }) => (coalesce && source ? source : []));
  return set && sources?.length ? sources.map((source) => sourceIndex(set.columns, source)) : [0];
}
