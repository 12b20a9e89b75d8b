import { Readable } from 'node:stream';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { receivePart } from '@/lib/connectors/upload/receive-part';
import { beginUpload } from '@/lib/connectors/upload/uploads';
import { getImportSet } from '../import-sets';
import { loadImportSet } from '../load-import-set';
import { loadUpload } from '../load-upload';

export async function uploadText(name, text) {
  const bytes = Buffer.from(text);
  const { id } = await beginUpload({ name, size: bytes.length });
  await receivePart(id, 0, Readable.from([bytes]));
  return id;
}

/** Does the worker's part. */
export async function loaded(set) {
  await loadImportSet(set.id);
  return getImportSet(set.id);
}

export async function loadText(name, text, source) {
  return loaded(await loadUpload({ uploadId: await uploadText(name, text), source }, COMMAND_LINE));
}
