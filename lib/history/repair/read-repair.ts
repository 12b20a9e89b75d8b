import { and, eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { repairs } from '@/db/schema/duplicates';
import { changeBlocks } from '@/db/schema/runs';
import { decodeChanges } from '../change-codec';
import { type FieldDiff, fieldDiffs } from '../field-diffs';
import { loadDisplay } from '../load-display';
import type { RunContext } from '../run-context';
import type { Change } from '../types';

export interface RepairChange extends Pick<Change, 'ordinal' | 'target' | 'recordId'> {
  diffs: FieldDiff[];
}

export async function readRepair(runId: number): Promise<typeof repairs.$inferSelect | undefined> {
  return (await db().select().from(repairs).where(eq(repairs.runId, runId)))[0];
}

/** A page of what a repair wrote, in order. */
export async function pageRepairChanges(
  { run, catalog }: RunContext,
  { offset, limit }: { offset: number; limit: number },
): Promise<{ changes: RepairChange[]; total: number }> {
  const { sequence, changeCount, runId } = changeBlocks;
  const heads = await db()
    .select({ sequence, changeCount })
    .from(changeBlocks)
    .where(eq(runId, run.id))
    .orderBy(sequence);
  const page: Change[] = [];
  let total = 0;
  for (const head of heads) {
    const [from, to] = [Math.max(offset - total, 0), offset + limit - total];
    total += head.changeCount;
    if (from >= head.changeCount || to <= 0) continue;
    const [block] = await db()
      .select()
      .from(changeBlocks)
      .where(and(eq(runId, run.id), eq(sequence, head.sequence)));
    page.push(...decodeChanges(block).slice(from, to));
  }
  const display = await loadDisplay(catalog, page);
  const changes = page.map((change) => {
    const { ordinal, target, recordId } = change;
    return { ordinal, target, recordId, diffs: fieldDiffs(change, display) };
  });
  return { changes, total };
}
