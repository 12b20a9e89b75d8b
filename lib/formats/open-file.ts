import type { StagingColumn } from '@/lib/staging/types';
import { openDelimited } from './delimited/open-delimited';
import { checkBytes, LIMITS } from './limits';
import type { ReadOptions } from './read-options';
import { openText } from './text/open-text';
import type { FileSource, OpenedFile } from './types';

/** Works out how to read a file. Headers among `knownColumns`, from earlier loads, keep the names they had. */
export async function openFile(
  source: FileSource,
  options: ReadOptions = {},
  knownColumns: readonly StagingColumn[] = [],
): Promise<OpenedFile> {
  checkBytes(source.size, LIMITS.fileBytes, 'The file', 'Zip it, or split it.');
  return openDelimited(await openText(source, options.encoding), { ...options, knownColumns });
}
