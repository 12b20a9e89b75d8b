import { sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { LOCK_SPACES } from '@/db/locks';
import { undos } from '@/db/schema/undo';
import { executeUndo, failUndo } from '@/lib/history/undo/execute-undo';
import { isUnfinishedUndo } from '@/lib/history/undo/request-undo';
import type { JobKind } from './job-kind';

export const UNDO_JOBS: JobKind = {
  name: 'undo',
  lockSpace: LOCK_SPACES.undo,
  listUnfinished() {
    return db()
      .select({
        id: undos.id,
        lane: sql<string>`${undos.runId}::text`,
        isForeign: sql<boolean>`${undos.origin} = 'command_line'`,
      })
      .from(undos)
      .where(isUnfinishedUndo)
      .orderBy(undos.id);
  },
  execute: executeUndo,
  fail: failUndo,
};
