import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { RowgateError } from '@/lib/errors';
import type { ReadOptions } from '@/lib/formats/read-options';
import type { Reading } from '@/lib/formats/types';
import { packagePath } from '@/lib/package-root';
import { getImportSet } from './import-sets';
import { getStagingTable } from './staging-columns';
import type { StagedRow, StagingColumn } from './types';

const TIME_LIMIT_MS = 30_000;
const KEEP_IDLE_MS = 120_000;

export interface PreviewRequest {
  uploadId: string;
  options: ReadOptions;
  knownColumns: StagingColumn[];
}

export interface ReadingPreview {
  /** Null where the file could not even be opened. */
  reading: Reading | null;
  columns: StagingColumn[];
  /** The first rows, or those before the problem. */
  rows: StagedRow[];
  problem: string | null;
}

// Starting a thread takes longer than a preview does, so the last one is kept for the next change of a setting.
let idle: { thread: Worker; timer: NodeJS.Timeout } | undefined;

/** What a set's stored file would give if it were read with other options. */
export async function previewImportSet(importSetId: number, options: ReadOptions): Promise<ReadingPreview> {
  const { uploadId, stagingTableId } = await getImportSet(importSetId);
  if (!uploadId) throw new RowgateError('not_found', 'The file of this import set is not stored.');
  return previewReading({ uploadId, options, knownColumns: (await getStagingTable(stagingTableId)).columns });
}

/** Reads the start of an upload. It is done on a thread, because a workbook or a parsing script can block for seconds. */
export async function previewReading(request: PreviewRequest, timeLimitMs = TIME_LIMIT_MS): Promise<ReadingPreview> {
  const thread = takeThread();
  const signal = AbortSignal.timeout(timeLimitMs);
  try {
    thread.postMessage(request);
    const [preview] = await once(thread, 'message', { signal });
    keepThread(thread);
    return preview;
  } catch (error) {
    void thread.terminate();
    if (!signal.aborted) throw error;
    throw new RowgateError('limit', 'This file takes too long to preview. Use a test load to try these settings.');
  }
}

function takeThread(): Worker {
  if (!idle) {
    const thread = new Worker(packagePath('dist', 'preview-reading.thread.js'));
    return thread.on('error', () => {
      if (idle?.thread === thread) takeThread();
    });
  }
  const { thread, timer } = idle;
  clearTimeout(timer);
  idle = undefined;
  thread.ref();
  return thread;
}

function keepThread(thread: Worker): void {
  if (idle) void takeThread().terminate();
  thread.unref();
  idle = { thread, timer: setTimeout(() => takeThread().terminate(), KEEP_IDLE_MS).unref() };
}
