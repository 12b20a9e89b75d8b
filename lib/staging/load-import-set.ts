import { uploadedFile } from '@/lib/connectors/upload/uploaded-file';
import { isRowgateError, RowgateError } from '@/lib/errors';
import { fileFeed } from './stage-file';
import { stageRows } from './stage-rows';

/** The worker's job: stages a `loading` import set from its stored upload. Safe to repeat. */
export async function loadImportSet(importSetId: number): Promise<void> {
  try {
    await stageRows(importSetId, async (set) => {
      if (!set.uploadId) throw new RowgateError('not_found', 'The load was interrupted. Load the file again.');
      return fileFeed(await uploadedFile(set.uploadId), set);
    });
  } catch (error) {
    // A bad file is no fault of the job's: the set already says what is wrong.
    if (!isRowgateError(error)) throw error;
  }
}
