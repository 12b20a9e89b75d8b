import { eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type Run, runs } from '@/db/schema/runs';
import type { ImportSet } from '@/db/schema/staging';
import type { Actor } from '@/lib/auth/actor';
import type { ReadOptions } from '@/lib/formats/read-options';
import type { FileSource } from '@/lib/formats/types';
import { findMapByName } from '@/lib/maps/find-map';
import { saveMap } from '@/lib/maps/save-map';
import type { MapDefinition } from '@/lib/maps/schema';
import { ensureDataSource } from '@/lib/staging/data-sources';
import { stageFile } from '@/lib/staging/stage-file';
import { registerTable } from '@/lib/targets/register-table';
import { createRun } from './create-run';
import type { Tuning } from './engine/job';
import { executeRun } from './execute-run';
import { warmThread } from './thread/run-on-thread';

export interface ImportInput {
  file: FileSource;
  map: MapDefinition;
  actor: Actor;
  readOptions?: ReadOptions;
  dryRun?: boolean;
  /** Commits in spite of the guards. */
  approve?: boolean;
  onProgress?(activity: 'Staging' | 'Transforming', rows: number, total?: number): void;
  tuning?: Tuning;
}

/** Saves the map, stages the file and runs that map on it, all in this process. */
export async function importFile(input: ImportInput): Promise<{ set: ImportSet; run: Run }> {
  const { file, map, actor, onProgress, tuning } = input;
  warmThread();
  const [target, saved] = await Promise.all([registerTable(map.target, actor), findMapByName(map.name)]);
  const source = await ensureDataSource(map.name, actor, saved?.stagingTableId);
  const { id: mapId } = await saveMap({ stagingTableId: source.stagingTableId, definition: { ...map, target }, actor });
  const set = await stageFile({
    dataSourceId: source.id,
    file,
    options: input.readOptions,
    actor,
    onProgress: (rows) => onProgress?.('Staging', rows),
  });
  const runId = await createRun({
    importSetId: set.id,
    mapIds: [mapId],
    dryRun: input.dryRun ?? false,
    origin: 'command_line',
    actor,
    approved: input.approve ? 'all' : [],
  });
  await executeRun(runId, { tuning, onProgress: (rows) => onProgress?.('Transforming', rows, set.rowCount) });
  const [run] = await db().select().from(runs).where(eq(runs.id, runId));
  return { set, run };
}
