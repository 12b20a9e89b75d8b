import { eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { LOCK_SPACES } from '@/db/locks';
import { importSets } from '@/db/schema/staging';
import { loadImportSet } from '@/lib/staging/load-import-set';
import { failLoad } from '@/lib/staging/stage-rows';
import type { JobKind } from './job-kind';

export const LOAD_JOBS: JobKind = {
  name: 'load',
  lockSpace: LOCK_SPACES.load,
  async listUnfinished() {
    const { id, stagingTableId, uploadId, state } = importSets;
    const loading = await db()
      .select({ id, stagingTableId, uploadId })
      .from(importSets)
      .where(eq(state, 'loading'))
      .orderBy(id);
    return loading.map((set) => ({ id: set.id, lane: String(set.stagingTableId), isForeign: !set.uploadId }));
  },
  execute: loadImportSet,
  fail: failLoad,
};
