import { and, eq, getTableColumns } from 'drizzle-orm';
import { db } from '@/db/connection';
import { dismissals, type ReviewRow, retryRows, reviewRows } from '@/db/schema/review';
import { getImportSet } from '@/lib/staging/import-sets';
import { readRows } from '@/lib/staging/read-rows';
import type { StagedRow, StagingColumn } from '@/lib/staging/types';
import { type Selection, selected } from './selection';
import type { Edits } from './types';

export interface QueuedRow extends ReviewRow, StagedRow {
  /** Those of its own import set, which `cells` follows. */
  columns: StagingColumn[];
  /** What its file has between values. */
  delimiter: string;
  /** The latest fix that was tried. */
  edits: Edits | null;
  dismissal: { note: string; dismissedBy: string; createdAt: Date } | null;
}

export async function listQueuedRows(
  selection: Selection,
  { offset, limit }: { offset: number; limit: number },
): Promise<QueuedRow[]> {
  const { note, dismissedBy, createdAt } = dismissals;
  const found = await db()
    .select({ ...getTableColumns(reviewRows), edits: retryRows.edits, dismissal: { note, dismissedBy, createdAt } })
    .from(reviewRows)
    .leftJoin(retryRows, and(eq(retryRows.runId, reviewRows.retryId), eq(retryRows.row, reviewRows.row)))
    .leftJoin(dismissals, and(eq(dismissals.groupKey, reviewRows.groupKey), eq(dismissals.key, reviewRows.key)))
    .where(selected(selection))
    .orderBy(reviewRows.importSetId, reviewRows.row)
    .offset(offset)
    .limit(limit);
  const bySet = [...new Set(found.map(({ importSetId }) => importSetId))].map(async (id) => {
    const rows = found.filter(({ importSetId }) => importSetId === id);
    const [{ columns, reading }, staged] = await Promise.all([
      getImportSet(id),
      readRows(
        id,
        rows.map(({ row }) => row),
      ),
    ]);
    return rows.map((row, at) => ({ ...row, ...staged[at], columns, delimiter: reading?.delimiter ?? ',' }));
  });
  return (await Promise.all(bySet)).flat();
}
