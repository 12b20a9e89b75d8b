import { and, eq, inArray } from 'drizzle-orm';
import { db } from '@/db/connection';
import { LOCK_SPACES } from '@/db/locks';
import { sourceLoads } from '@/db/schema/connectors';
import { isRowgateError } from '@/lib/errors';
import { withConnection } from '@/lib/transform/thread/host';
import { openConnection } from '../connections';
import { sendTask } from '../send-task';
import { getLoad, updateLoad } from './request-load';

/** Moves a committed load's file to its archive, or records why not. Safe to repeat. */
export function archiveFile(loadId: number): Promise<void> {
  return withConnection(async (sql) => {
    await sql`select pg_advisory_lock(${LOCK_SPACES.archive}::int, ${loadId}::int)`;
    const { dataSourceId, file, committedAt, archive } = await getLoad(loadId);
    if (!file || !committedAt || !archive || archive === 'done') return;
    try {
      const day = committedAt.toISOString().slice(0, 10);
      for await (const _ of sendTask(await openConnection(dataSourceId), { action: 'archive', file, day }));
      await updateLoad(loadId, { archive: 'done', archiveError: null });
    } catch (error) {
      if (!isRowgateError(error)) throw error;
      await updateLoad(loadId, { archive: 'failed', archiveError: error.message });
    }
  });
}

/** Archives what is due or failed earlier, for one source or for all. */
export async function archiveImportedFiles(dataSourceId?: number): Promise<void> {
  const ofSource = dataSourceId === undefined ? undefined : eq(sourceLoads.dataSourceId, dataSourceId);
  const loads = await db()
    .select({ id: sourceLoads.id })
    .from(sourceLoads)
    .where(and(inArray(sourceLoads.archive, ['due', 'failed']), ofSource))
    .orderBy(sourceLoads.id);
  for (const { id } of loads) await archiveFile(id);
}
