import { createHash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type SourceLoad, sourceLoads } from '@/db/schema/connectors';
import type { ImportSet } from '@/db/schema/staging';
import { RowgateError } from '@/lib/errors';
import { ColumnList } from '@/lib/formats/column-list';
import { getDataSource } from '@/lib/staging/data-sources';
import { createImportSet, getImportSet, type NewImportSet } from '@/lib/staging/import-sets';
import { loadImportSet } from '@/lib/staging/load-import-set';
import { stageRows } from '@/lib/staging/stage-rows';
import { getStagingTable } from '@/lib/staging/staging-columns';
import type { RowBatch } from '@/lib/staging/types';
import type { Frame } from '../types';
import { storeFile } from '../upload/store-file';
import { discardUpload } from '../upload/uploads';
import { updateLoad } from './request-load';

export type Ending = Pick<SourceLoad, 'state'> & Partial<Pick<SourceLoad, 'message' | 'setAside'>>;
type Frames = AsyncGenerator<Frame>;
type FrameOf<Type> = Extract<Frame, { type: Type }>;

/** Makes the load's import set, in one transaction with what ties the two together. */
export async function createSetFor(
  load: SourceLoad,
  settings: Pick<NewImportSet, 'fileName' | 'uploadId' | 'isDelta'> = {},
  receipt: Partial<SourceLoad> = {},
): Promise<ImportSet> {
  const source = await getDataSource(load.dataSourceId);
  const actor = { id: null, name: load.startedBy, role: 'admin' } as const;
  return db().transaction(async (tx) => {
    const set = await createImportSet({ source, actor, test: load.isTest, ...settings }, tx);
    const tie = { importSetId: set.id, uploadId: set.uploadId, ...receipt };
    await tx.update(sourceLoads).set(tie).where(eq(sourceLoads.id, load.id));
    return set;
  });
}

/** Stages what a connector sends. `isDelta` says that it sends only what has changed. */
export async function stageFrames(load: SourceLoad, frames: Frames, isDelta: boolean): Promise<Ending> {
  const notes: string[] = [];
  for (let next = await frames.next(); !next.done; next = await frames.next()) {
    const frame = next.value;
    if (frame.type === 'nothing') return { state: frame.state, message: frame.message };
    if (frame.type === 'file') return stageFile(load, frame, frames);
    if (frame.type === 'rows') return stageRowFrames(load, startingWith(frame, frames), isDelta, notes);
    if (frame.type === 'note') notes.push(frame.text);
  }
  if (isDelta) return { state: 'no_changes', message: withNotes('Nothing has changed since the last import.', notes) };
  const advice = 'The source gave no rows. Check its query, filter or script, and what the account may see.';
  throw new RowgateError('invalid', withNotes(advice, notes));
}

const withNotes = (message: string, notes: string[]) => [message, ...notes].join(' ');

async function* startingWith(first: Frame, rest: Frames): Frames {
  yield first;
  yield* rest;
}

/** The whole file is stored first: a workbook is read from its end, and any file can be read again in another way. */
async function stageFile(load: SourceLoad, { name, remote, more }: FrameOf<'file'>, frames: Frames): Promise<Ending> {
  let withdrawn: Ending | undefined;
  async function* bytes(): AsyncGenerator<Buffer> {
    for await (const frame of frames) {
      if (frame.type === 'bytes') yield frame.data;
      if (frame.type === 'nothing') withdrawn = { state: frame.state, message: frame.message };
    }
  }
  const { id: uploadId, fileName } = await storeFile(name, bytes());
  if (withdrawn) {
    await discardUpload(uploadId);
    return withdrawn;
  }
  const { id } = await createSetFor(load, { fileName, uploadId }, { file: remote, more });
  await loadImportSet(id);
  const { state, message } = await getImportSet(id);
  // A file that cannot be parsed would otherwise stand in the way of every later one.
  return state === 'failed' ? { state, message, setAside: remote !== undefined && !load.isTest } : { state: 'loaded' };
}

async function stageRowFrames(load: SourceLoad, frames: Frames, isDelta: boolean, notes: string[]): Promise<Ending> {
  const set = await createSetFor(load, { isDelta });
  const list = new ColumnList((await getStagingTable(set.stagingTableId)).columns);
  const hash = createHash('sha256');
  let line = 0;

  async function* batches(): AsyncGenerator<RowBatch> {
    for await (const frame of frames) {
      if (frame.type === 'note') notes.push(frame.text);
      if (frame.type === 'watermark') await updateLoad(load.id, { watermark: frame.watermark });
      if (frame.type !== 'rows') continue;
      list.add(frame.labels.slice(list.columns.length));
      // Without the brackets, so that it does not depend on where frames end.
      hash.update(`${JSON.stringify(frame.rows).slice(1, -1)},`);
      yield { rows: frame.rows, lines: frame.rows.map(() => ++line) };
    }
  }

  const feed = { batches: batches(), columns: list.columns, positional: false, hash: async () => hash.digest('hex') };
  await stageRows(set.id, async () => feed);
  return { state: 'loaded', message: notes.join(' ') || null };
}
