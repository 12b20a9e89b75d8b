import { and, eq, inArray } from 'drizzle-orm';
import { db, type Transaction } from '@/db/connection';
import { transformMaps } from '@/db/schema/maps';
import { type Run, type RunStep, runSteps, runs } from '@/db/schema/runs';
import { type ImportSet, importSets } from '@/db/schema/staging';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { emptyCounts } from '@/lib/history/types';
import { findMaps } from '@/lib/maps/find-map';
import { importSetNumber } from '@/lib/staging/types';

export interface NewRun {
  importSetId: number;
  /** Left out, every active map of the set's staging table. */
  mapIds?: number[];
  dryRun: boolean;
  origin: Run['origin'];
  actor: Actor;
  approved?: Run['approved'];
}

export type NewStep = Pick<RunStep, 'mapId' | 'mapName' | 'mapVersion' | 'target'>;

/** Queues a run of the maps' newest versions. While the same run is still waiting or under way, answers that one. */
export async function createRun({ importSetId, mapIds, actor, ...settings }: NewRun): Promise<number> {
  return db().transaction(async (tx) => {
    const set = await lockLoadedSet(tx, importSetId);
    const chosen = mapIds ? inArray(transformMaps.id, mapIds) : eq(transformMaps.active, true);
    const maps = await findMaps(and(eq(transformMaps.stagingTableId, set.stagingTableId), chosen), tx);
    if (mapIds && maps.length < new Set(mapIds).size) {
      throw new RowgateError('not_found', 'That map does not exist, or belongs to another staging table.');
    }
    if (!maps.length)
      throw new RowgateError('invalid', 'This import set has no active map. Make one, or switch one on.');
    const steps = maps.map((map) => ({
      mapId: map.id,
      mapName: map.name,
      mapVersion: map.version,
      target: map.definition.target,
    }));
    const same = await findUnfinished(tx, importSetId, settings.dryRun, steps);
    if (same !== undefined) return same;
    const id = await insertRun(tx, set, steps, { ...settings, startedBy: actor.name });
    const action = settings.dryRun ? 'Started dry run' : 'Started run';
    const detail = settings.approved === 'all' ? 'Guards approved in advance' : undefined;
    await recordAudit(actor, { action, subject: importSetNumber(importSetId), link: `/runs/${id}`, detail }, tx);
    return id;
  });
}

/** The lock makes two requests to run one set take turns. */
export async function lockLoadedSet(tx: Transaction, id: number): Promise<ImportSet> {
  const [set] = await tx.select().from(importSets).where(eq(importSets.id, id)).for('no key update');
  if (!set) throw new RowgateError('not_found', `The import set ${importSetNumber(id)} no longer exists.`);
  if (set.state === 'loading') throw new RowgateError('conflict', `${importSetNumber(id)} is still loading.`);
  if (set.state === 'failed')
    throw new RowgateError('conflict', `${importSetNumber(id)} failed to load, so it has no rows.`);
  return set;
}

export async function insertRun(
  tx: Transaction,
  { id: importSetId, dataSourceId, fileName, fileHash, rowCount, isTest, isDelta }: ImportSet,
  steps: NewStep[],
  settings: Omit<typeof runs.$inferInsert, 'rowCount' | 'counts'>,
): Promise<number> {
  const counts = emptyCounts();
  const [{ id }] = await tx
    .insert(runs)
    .values({
      importSetId,
      dataSourceId,
      fileName,
      fileHash,
      rowCount,
      counts,
      partial: isTest || isDelta,
      ...settings,
    })
    .returning({ id: runs.id });
  await tx.insert(runSteps).values(
    steps.map(({ mapId, mapName, mapVersion, target }, step) => ({
      runId: id,
      step,
      mapId,
      mapName,
      mapVersion,
      target,
      counts,
    })),
  );
  return id;
}

async function findUnfinished(
  tx: Transaction,
  importSetId: number,
  dryRun: boolean,
  steps: NewStep[],
): Promise<number | undefined> {
  const unfinished = await tx
    .select({ runId: runs.id, mapId: runSteps.mapId, mapVersion: runSteps.mapVersion })
    .from(runs)
    .innerJoin(runSteps, eq(runSteps.runId, runs.id))
    .where(
      and(
        eq(runs.importSetId, importSetId),
        eq(runs.dryRun, dryRun),
        eq(runs.cancelRequested, false),
        inArray(runs.status, ['queued', 'running']),
      ),
    )
    .orderBy(runSteps.step);
  const versions = (list: Pick<NewStep, 'mapId' | 'mapVersion'>[]) =>
    list.map((step) => `${step.mapId}.${step.mapVersion}`).join();
  return unfinished.find(({ runId }) => versions(unfinished.filter((step) => step.runId === runId)) === versions(steps))
    ?.runId;
}
