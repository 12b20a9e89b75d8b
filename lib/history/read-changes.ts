import { and, asc, between, desc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { changeBlocks, runs } from '@/db/schema/runs';
import { encodeValue } from '@/lib/copy-text';
import { decodeChanges } from './change-codec';
import type { Change, RunStatus } from './types';

export function byOrdinal(a: Change, b: Change): number {
  return a.ordinal - b.ordinal;
}

/** Every write that these rows led to, in order: to their records, to referenced records, and by scripts. */
export async function readChangesOfRows(runId: number, rows: number[]): Promise<Change[]> {
  if (!rows.length) return [];
  const wanted = new Set(rows);
  const holdsOne = sql`exists (select from unnest(string_to_array(${rows.join()}, ',')::int[]) wanted
    where ${between(sql`wanted`, changeBlocks.firstRow, changeBlocks.lastRow)})`;
  const blocks = await db()
    .select()
    .from(changeBlocks)
    .where(and(eq(changeBlocks.runId, runId), holdsOne));
  return blocks.flatMap((block) => decodeChanges(block, (row) => wanted.has(row))).sort(byOrdinal);
}

/** True of the change blocks that name this record. */
export function holdsRecord(recordId: string): SQL {
  return sql`strpos(E'\\n' || ${changeBlocks.recordIds} || E'\\n', ${`\n${encodeValue(recordId)}\n`}) > 0`;
}

/** What runs with these statuses did to one record, newest run first. */
export async function readChangesOfRecord(
  target: string,
  recordId: string,
  statuses: RunStatus[] = ['committed'],
): Promise<(Change & { runId: number })[]> {
  const found = await db()
    .select({ block: changeBlocks })
    .from(changeBlocks)
    .innerJoin(runs, eq(runs.id, changeBlocks.runId))
    .where(and(eq(changeBlocks.target, target), inArray(runs.status, statuses), holdsRecord(recordId)))
    .orderBy(desc(runs.finishedAt), desc(runs.id), asc(changeBlocks.sequence));
  const runOrder = [...new Set(found.map(({ block }) => block.runId))];
  return found
    .flatMap(({ block }) =>
      decodeChanges(block, (_, id) => id === recordId).map((change) => ({ ...change, runId: block.runId })),
    )
    .sort((a, b) => runOrder.indexOf(a.runId) - runOrder.indexOf(b.runId) || byOrdinal(b, a));
}
