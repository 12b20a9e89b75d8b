import { and, eq } from 'drizzle-orm';
import type { TransactionSql } from 'postgres';
import { preferFastCompression } from '@/db/compression';
import { db, rawSql } from '@/db/connection';
import { copyRow } from '@/db/copy-row';
import { LOCK_SPACES } from '@/db/locks';
import { type ImportSet, importSets } from '@/db/schema/staging';
import { isRowgateError, RowgateError } from '@/lib/errors';
import type { Reading } from '@/lib/formats/types';
import { getImportSet } from './import-sets';
import { type PackedBlock, packBlocks } from './pack-blocks';
import { addStagingColumns } from './staging-columns';
import { type RowBatch, type StagingColumn, TEST_LOAD_ROWS } from './types';

const PROGRESS_INTERVAL_MS = 400;

/** Rows from a file, a query or any other place. */
export interface RowFeed {
  batches: AsyncIterable<RowBatch>;
  /** Read after the last batch, so it may grow on the way. */
  readonly columns: StagingColumn[];
  positional: boolean;
  reading?: Reading;
  /** Identifies the content, for the guard against loading it twice. Called after the last batch. */
  hash?: () => Promise<string>;
}

export type OnProgress = (rowsStaged: number) => void;

/**
 * Fills a `loading` import set in one transaction, so that a failure or a crash leaves no rows. On failure the set
 * is marked `failed`, with the reason, and the error is thrown. A set that is no longer loading is left as it is.
 */
export async function stageRows(
  importSetId: number,
  open: (set: ImportSet) => Promise<RowFeed>,
  onProgress?: OnProgress,
): Promise<ImportSet> {
  try {
    await rawSql().begin(async (tx) => {
      await tx`select pg_advisory_xact_lock(${LOCK_SPACES.load}::int, ${importSetId}::int)`;
      const set = await getImportSet(importSetId);
      if (set.state === 'loading') await fill(tx, set, await open(set), onProgress);
    });
  } catch (error) {
    const message = isRowgateError(error)
      ? error.message
      : 'The load stopped unexpectedly. The log of the server has the cause.';
    await failLoad(importSetId, message);
    throw error;
  }
  return getImportSet(importSetId);
}

export async function failLoad(importSetId: number, message: string): Promise<void> {
  await db()
    .update(importSets)
    .set({ state: 'failed', message: storable(message), rowCount: 0 })
    .where(and(eq(importSets.id, importSetId), eq(importSets.state, 'loading')));
}

// PostgreSQL's text and jsonb hold neither a NUL nor half of a surrogate pair.
function storable(text: string): string {
  return text.replace(/[\0\p{Surrogate}]/gu, '\ufffd');
}

async function fill(tx: TransactionSql, set: ImportSet, feed: RowFeed, onProgress?: OnProgress): Promise<void> {
  await preferFastCompression(tx);
  const blocks = packBlocks(feed.batches, set.isTest ? TEST_LOAD_ROWS : Number.POSITIVE_INFINITY);
  const rowCount = await writeBlocks(tx, set.id, blocks, onProgress);
  if (rowCount === 0) {
    throw new RowgateError(
      'invalid',
      `${set.fileName ?? 'The source'} has no rows. Check that the export finished, and that the header row is the right one.`,
    );
  }
  const hash = set.isTest ? null : ((await feed.hash?.()) ?? null);
  const reading =
    feed.reading && JSON.stringify(feed.reading, (_, value) => (typeof value === 'string' ? storable(value) : value));
  const added = await addStagingColumns(tx, set.stagingTableId, feed.columns);
  await tx`
    update rowgate.import_set
    set state = 'loaded', loaded_at = clock_timestamp(), row_count = ${rowCount}, file_hash = ${hash},
      columns = ${JSON.stringify(feed.columns)}::text::jsonb, added_columns = ${added}::text[],
      positional = ${feed.positional}, reading = ${reading ?? null}::text::jsonb
    where id = ${set.id}`;
}

async function writeBlocks(
  tx: TransactionSql,
  importSetId: number,
  blocks: AsyncIterable<PackedBlock>,
  onProgress?: OnProgress,
): Promise<number> {
  let rowCount = 0;
  let shownAt = Date.now();
  let writing: Promise<unknown> | undefined;
  try {
    for await (const { firstRow, lines, cells } of blocks) {
      // The server stores one block while the next is parsed and encoded.
      await writing;
      writing = copyRow(tx, 'rowgate.staged_block', {
        import_set_id: importSetId,
        first_row: firstRow,
        row_count: lines.length,
        lines,
        cells,
      });
      // Its failure is raised by the next await; until then it must not count as unhandled.
      writing.catch(() => {});
      rowCount += lines.length;
      onProgress?.(rowCount);
      if (Date.now() - shownAt >= PROGRESS_INTERVAL_MS) {
        // On another connection, so that the console sees it before the commit.
        await db().update(importSets).set({ rowCount }).where(eq(importSets.id, importSetId));
        shownAt = Date.now();
      }
    }
  } finally {
    // Not even a rollback can be sent in the middle of a COPY.
    await writing;
  }
  return rowCount;
}
