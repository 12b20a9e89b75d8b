import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { and, desc, eq, inArray, lt } from 'drizzle-orm';
import { db, rawSql } from '@/db/connection';
import { type ImportSet, importSets } from '@/db/schema/staging';
import { RowgateError } from '@/lib/errors';
import { packagePath } from '@/lib/package-root';
import { getImportSet } from '@/lib/staging/import-sets';
import { importSetNumber } from '@/lib/staging/types';
import { loadCatalog } from '@/lib/targets/catalog';
import { checkMap } from '@/lib/transform/check-map';
import { isLoaded } from '../editor-data';
import type { MapDefinition } from '../schema';
import type { AdviceJob, KeyAdvice } from './types';

/** At eight bytes each, 96 MB. One key's hashes must fit, so this is also the most rows and records together. */
const HASH_BUDGET = 12_000_000;
const EARLIER_LOADS = 3;
const MOST_AT_ONCE = 2;

let atWork = 0;

export interface AdviceRequest {
  importSetId: number;
  definition: MapDefinition;
  signal?: AbortSignal;
  hashBudget?: number;
}

/** Weighs every column of an import set as the map's key. The work is done on a thread, which `signal` ends. */
export async function adviseKey(request: AdviceRequest): Promise<KeyAdvice> {
  if (atWork >= MOST_AT_ONCE)
    throw new RowgateError('conflict', 'The key advisor is busy with other files. Try again in a moment.');
  atWork++;
  let thread: Worker | undefined;
  try {
    const workerData = await prepareJob(request);
    thread = new Worker(packagePath('dist', 'key-advice.thread.js'), { workerData });
    const [advice] = await once(thread, 'message', { signal: request.signal });
    return advice;
  } catch (error) {
    throw request.signal?.aborted ? new RowgateError('conflict', 'The analysis was stopped.') : error;
  } finally {
    await thread?.terminate();
    atWork--;
  }
}

async function prepareJob({
  importSetId,
  definition: map,
  hashBudget = HASH_BUDGET,
}: AdviceRequest): Promise<AdviceJob> {
  const [set, catalog] = await Promise.all([getImportSet(importSetId), loadCatalog()]);
  if (!isLoaded(set)) throw new RowgateError('conflict', `${importSetNumber(set.id)} has no rows to analyse.`);
  const [problem] = checkMap(map, catalog, set.columns);
  if (problem) throw new RowgateError('invalid', problem.message);
  const [{ records }] = await rawSql().unsafe(
    `select count(*)::int as records from (select from ${catalog[map.target].sqlName} limit ${hashBudget}) part`,
  );
  if (set.rowCount + records > hashBudget) {
    const limit = hashBudget.toLocaleString('en-US');
    throw new RowgateError('limit', `The key advisor takes up to ${limit} rows and records together. Use a dry run.`);
  }
  return { set, earlier: await earlierLoads(set), map, catalog, records, hashBudget };
}

/** A file that was loaded twice counts once. */
async function earlierLoads({ id, stagingTableId, fileHash }: ImportSet): Promise<ImportSet[]> {
  const isWhole = and(inArray(importSets.state, ['loaded', 'processed']), eq(importSets.isTest, false));
  const sets = await db()
    .select()
    .from(importSets)
    .where(and(eq(importSets.stagingTableId, stagingTableId), lt(importSets.id, id), isWhole))
    .orderBy(desc(importSets.id))
    .limit(EARLIER_LOADS * 5);
  const isRepeat = (set: ImportSet, at: number) =>
    set.fileHash && set.fileHash === (at ? sets[at - 1].fileHash : fileHash);
  return sets.filter((set, at) => !isRepeat(set, at)).slice(0, EARLIER_LOADS);
}
