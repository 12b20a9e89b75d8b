import { parentPort } from 'node:worker_threads';
import { uploadedFile } from '@/lib/connectors/upload/uploaded-file';
import { isRowgateError } from '@/lib/errors';
import { openFile } from '@/lib/formats/open-file';
import type { PreviewRequest, ReadingPreview } from './preview-reading';
import { shortened, TEST_LOAD_ROWS } from './types';

async function readStart({ uploadId, options, knownColumns }: PreviewRequest): Promise<ReadingPreview> {
  const preview: ReadingPreview = { reading: null, columns: [], rows: [], problem: null };
  try {
    const opened = await openFile(await uploadedFile(uploadId), options, knownColumns);
    preview.reading = opened.reading;
    preview.columns = opened.columns;
    for await (const { rows, lines } of opened.batches) {
      for (const [index, cells] of rows.entries()) {
        preview.rows.push(shortened({ row: preview.rows.length + 1, line: lines[index], cells }));
        if (preview.rows.length === TEST_LOAD_ROWS) return preview;
      }
    }
    if (!preview.rows.length) preview.problem = 'Read this way, the file has no rows.';
  } catch (error) {
    if (!isRowgateError(error)) throw error;
    preview.problem = error.message;
  }
  return preview;
}

parentPort?.on('message', async (request: PreviewRequest) => parentPort?.postMessage(await readStart(request)));
