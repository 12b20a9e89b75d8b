import { and, eq, inArray } from 'drizzle-orm';
import { db } from '@/db/connection';
import { changeBlocks } from '@/db/schema/runs';
import { decodeChanges } from './change-codec';
import type { NamedRecord } from './explain-row';
import { type FieldDiff, fieldDiffs } from './field-diffs';
import { loadDisplay } from './load-display';
import { namedRecords } from './record-names';
import type { RunContext } from './run-context';

export interface MissingRecord {
  record: NamedRecord;
  diffs: FieldDiff[];
}

/** A page of the records that one step marked as missing, or would have. Only the blocks on the page are read. */
export async function pageMissing(
  { run, catalog }: RunContext,
  step: number,
  { offset, limit }: { offset: number; limit: number },
): Promise<{ records: MissingRecord[]; total: number }> {
  const ofStep = and(eq(changeBlocks.runId, run.id), eq(changeBlocks.step, step), eq(changeBlocks.cause, 'missing'));
  const heads = await db()
    .select({ sequence: changeBlocks.sequence, count: changeBlocks.changeCount })
    .from(changeBlocks)
    .where(ofStep)
    .orderBy(changeBlocks.sequence);
  const wanted: number[] = [];
  let [total, passed] = [0, 0];
  for (const { sequence, count } of heads) {
    if (total + count <= offset) passed += count;
    else if (total < offset + limit) wanted.push(sequence);
    total += count;
  }
  const blocks = await db()
    .select()
    .from(changeBlocks)
    .where(and(ofStep, inArray(changeBlocks.sequence, wanted)))
    .orderBy(changeBlocks.sequence);
  const changes = blocks.flatMap((block) => decodeChanges(block)).slice(offset - passed, offset - passed + limit);
  const ids = changes.map(({ recordId }) => recordId);
  const [recordOf, display] = await Promise.all([
    namedRecords(catalog, run.steps[step].target, ids, run.id),
    loadDisplay(catalog, changes, run.id),
  ]);
  const records = changes.map((change) => ({ record: recordOf(change.recordId), diffs: fieldDiffs(change, display) }));
  return { records, total };
}
