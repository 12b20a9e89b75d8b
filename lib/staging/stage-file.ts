import type { ImportSet } from '@/db/schema/staging';
import type { Actor } from '@/lib/auth/actor';
import { openFile } from '@/lib/formats/open-file';
import type { ReadOptions } from '@/lib/formats/read-options';
import type { FileSource } from '@/lib/formats/types';
import { getDataSource } from './data-sources';
import { hashWhileReading } from './hash-file';
import { createImportSet } from './import-sets';
import { type OnProgress, type RowFeed, stageRows } from './stage-rows';
import { getStagingTable } from './staging-columns';

export interface StageFileInput {
  dataSourceId: number;
  file: FileSource;
  /** Laid over the data source's own, for this load only. */
  options?: ReadOptions;
  actor: Actor;
  /** Stages only the first rows. */
  test?: boolean;
  onProgress?: OnProgress;
}

/** Loads a file into a new import set. A bad or empty file throws, and leaves the set `failed`. */
export async function stageFile({
  dataSourceId,
  file,
  options,
  actor,
  test,
  onProgress,
}: StageFileInput): Promise<ImportSet> {
  const source = await getDataSource(dataSourceId);
  const set = await createImportSet({ source, actor, fileName: file.name, options, test });
  return stageRows(set.id, () => fileFeed(file, set), onProgress);
}

export async function fileFeed(source: FileSource, set: ImportSet): Promise<RowFeed> {
  const { file, digest } = hashWhileReading(source);
  const { columns } = await getStagingTable(set.stagingTableId);
  return Object.assign(await openFile(file, set.readOptions, columns), { hash: digest });
}
