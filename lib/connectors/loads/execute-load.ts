import { LOCK_SPACES } from '@/db/locks';
import type { SourceLoad } from '@/db/schema/connectors';
import { isRowgateError } from '@/lib/errors';
import { loadLibrary } from '@/lib/scripts/library/load-library';
import { findImportSet } from '@/lib/staging/import-sets';
import { failLoad } from '@/lib/staging/stage-rows';
import { TEST_LOAD_ROWS } from '@/lib/staging/types';
import { loadCatalog } from '@/lib/targets/catalog';
import { withConnection } from '@/lib/transform/thread/host';
import { openConnection } from '../connections';
import { sendTask } from '../send-task';
import { listFilesToPassOver, readWatermark } from './progress';
import { getLoad, updateLoad } from './request-load';
import { createSetFor, type Ending, stageFrames } from './stage-frames';

const isUnfinished = ({ state }: SourceLoad) => state === 'queued' || state === 'loading';

/**
 * Carries out a load, or waits for the process that does, and answers how it ended. A failure is an answer, too.
 * Safe to repeat after a crash.
 */
export async function executeLoad(loadId: number): Promise<SourceLoad> {
  await withConnection(async (sql) => {
    await sql`select pg_advisory_lock(${LOCK_SPACES.fetch}::int, ${loadId}::int)`;
    const load = await getLoad(loadId);
    if (!isUnfinished(load)) return;
    try {
      await updateLoad(loadId, { ...(await attempt(load)), finishedAt: new Date() });
    } catch (error) {
      if (!isRowgateError(error)) console.error(`Load ${loadId} failed:`, error);
      const unexpected = 'The load stopped unexpectedly. The log of the server has the cause.';
      await failSourceLoad(loadId, isRowgateError(error) ? error.message : unexpected);
    }
  });
  return getLoad(loadId);
}

/** Ends an unfinished load. It gets a failed import set, so that it shows wherever a failed upload would. */
export async function failSourceLoad(loadId: number, message: string): Promise<void> {
  const load = await getLoad(loadId);
  if (!isUnfinished(load)) return;
  await failLoad(load.importSetId ?? (await createSetFor(load)).id, message);
  await updateLoad(loadId, { state: 'failed', message: message.replaceAll('\0', ''), finishedAt: new Date() });
}

async function attempt(load: SourceLoad): Promise<Ending> {
  const interrupted = load.importSetId === null ? undefined : await findImportSet(load.importSetId);
  if (interrupted?.loadedAt) return { state: 'loaded' };
  if (interrupted) await failLoad(interrupted.id, 'The load was interrupted, and was started again.');

  const connection = await openConnection(load.dataSourceId);
  const reader = { dataSourceId: load.dataSourceId, generation: connection.generation };
  const blank = { importSetId: null, uploadId: null, file: null, watermark: null };
  await updateLoad(load.id, { state: 'loading', generation: connection.generation, ...blank });
  // A test is for seeing rows, also when none is new.
  const watermark = load.isTest ? undefined : await readWatermark(reader);
  const frames = sendTask(connection, {
    action: 'fetch',
    limit: load.isTest ? TEST_LOAD_ROWS : undefined,
    passOver: await listFilesToPassOver(reader),
    watermark,
    library: connection.settings.kind === 'script' ? await loadLibrary(await loadCatalog()) : undefined,
  });
  try {
    return await stageFrames(load, frames, watermark !== undefined);
  } finally {
    await frames.return(undefined);
  }
}
