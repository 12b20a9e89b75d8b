import type { ImportSet } from '@/db/schema/staging';
import type { Actor } from '@/lib/auth/actor';
import { getWholeUpload } from '@/lib/connectors/upload/uploads';
import { enqueueLoad } from '@/lib/jobs/enqueue';
import { createDataSource, getDataSource } from './data-sources';
import { createImportSet } from './import-sets';

export interface LoadUploadInput {
  uploadId: string;
  /** A data source's id, or the name for a new one. */
  source: number | string;
  test?: boolean;
}

/** Makes an import set of an upload that has wholly arrived, and has a worker stage it. */
export async function loadUpload(
  { uploadId, source: wanted, test }: LoadUploadInput,
  actor: Actor,
): Promise<ImportSet> {
  const { fileName } = await getWholeUpload(uploadId);
  const source = await (typeof wanted === 'number' ? getDataSource(wanted) : createDataSource(wanted, actor));
  const set = await createImportSet({ source, actor, fileName, uploadId, test });
  await enqueueLoad(set.id);
  return set;
}
