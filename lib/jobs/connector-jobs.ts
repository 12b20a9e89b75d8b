import { and, eq, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { LOCK_SPACES } from '@/db/locks';
import { sourceLoads } from '@/db/schema/connectors';
import { archiveFile } from '@/lib/connectors/loads/archive-files';
import { executeLoad, failSourceLoad } from '@/lib/connectors/loads/execute-load';
import { IS_UNFINISHED } from '@/lib/connectors/loads/request-load';
import type { Job, JobKind } from './job-kind';

const IS_DUE = eq(sourceLoads.archive, 'due');

function listLoads(which: SQL): Promise<Job[]> {
  return db()
    .select({
      id: sourceLoads.id,
      lane: sql<string>`${sourceLoads.dataSourceId}::text`,
      isForeign: sql<boolean>`false`,
    })
    .from(sourceLoads)
    .where(which)
    .orderBy(sourceLoads.id);
}

export const FETCH_JOBS: JobKind = {
  name: 'fetch',
  lockSpace: LOCK_SPACES.fetch,
  listUnfinished: () => listLoads(IS_UNFINISHED),
  execute: executeLoad,
  fail: failSourceLoad,
};

/** The first attempt. Housekeeping tries a failed one again each hour. */
export const ARCHIVE_JOBS: JobKind = {
  name: 'archive',
  lockSpace: LOCK_SPACES.archive,
  listUnfinished: () => listLoads(IS_DUE),
  execute: archiveFile,
  async fail(id) {
    await db()
      .update(sourceLoads)
      .set({ archive: 'failed', archiveError: 'The worker was interrupted.' })
      .where(and(eq(sourceLoads.id, id), IS_DUE));
  },
};
