import { and, asc, eq, gt, lte, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { outcomeBlocks } from '@/db/schema/runs';
import { decodeOutcomes } from './outcome-codec';
import { ROW_STATES, type RowOutcome, type RowState, type StateCounts } from './types';

export type StepOutcome = RowOutcome & { step: number };

export interface OutcomeFilter {
  runId: number;
  step?: number;
  state?: RowState | 'flagged';
}

interface BlockHead {
  step: number;
  firstRow: number;
  counts: StateCounts;
  /** Of the rows that match. */
  count: number;
}

function countOf(counts: StateCounts, state: OutcomeFilter['state']): number {
  return state ? counts[state] : ROW_STATES.reduce((sum, each) => sum + counts[each], 0);
}

/** The blocks that hold a matching row, from their counts alone. */
async function findBlocks({ runId, step, state }: OutcomeFilter): Promise<BlockHead[]> {
  const blocks = await db()
    .select({ step: outcomeBlocks.step, firstRow: outcomeBlocks.firstRow, counts: outcomeBlocks.counts })
    .from(outcomeBlocks)
    .where(and(eq(outcomeBlocks.runId, runId), step === undefined ? undefined : eq(outcomeBlocks.step, step)))
    .orderBy(asc(outcomeBlocks.step), asc(outcomeBlocks.firstRow));
  return blocks.map((head) => ({ ...head, count: countOf(head.counts, state) })).filter(({ count }) => count);
}

async function readBlocks(runId: number, ...conditions: (SQL | undefined)[]): Promise<StepOutcome[]> {
  const blocks = await db()
    .select()
    .from(outcomeBlocks)
    .where(and(eq(outcomeBlocks.runId, runId), ...conditions))
    .orderBy(asc(outcomeBlocks.step), asc(outcomeBlocks.firstRow));
  return blocks.flatMap((block) =>
    decodeOutcomes(block).map((outcome) => Object.assign(outcome, { step: block.step })),
  );
}

async function readMatches({ runId, state }: OutcomeFilter, { step, firstRow }: BlockHead): Promise<StepOutcome[]> {
  const outcomes = await readBlocks(runId, eq(outcomeBlocks.step, step), eq(outcomeBlocks.firstRow, firstRow));
  if (!state) return outcomes;
  return outcomes.filter((outcome) => (state === 'flagged' ? outcome.flags.length : outcome.state === state));
}

/** A page of a run's outcomes, by step and then by row. */
export async function pageOutcomes(
  filter: OutcomeFilter,
  { offset, limit }: { offset: number; limit: number },
): Promise<{ outcomes: StepOutcome[]; total: number }> {
  const reads: Promise<StepOutcome[]>[] = [];
  let total = 0;
  for (const block of await findBlocks(filter)) {
    const [from, to] = [Math.max(offset - total, 0), offset + limit - total];
    if (from < block.count && to > 0) reads.push(readMatches(filter, block).then((rows) => rows.slice(from, to)));
    total += block.count;
  }
  return { outcomes: (await Promise.all(reads)).flat(), total };
}

/** Every matching outcome, a block at a time. */
export async function* scanOutcomes(filter: OutcomeFilter): AsyncGenerator<StepOutcome[]> {
  for (const block of await findBlocks(filter)) yield await readMatches(filter, block);
}

/** The outcomes that need a person, a block at a time: skipped, error and flagged. */
export async function* scanTroubledOutcomes(runId: number, step: number): AsyncGenerator<StepOutcome[]> {
  for (const block of await findBlocks({ runId, step })) {
    const { skipped, error, flagged } = block.counts;
    if (skipped + error + flagged === 0) continue;
    const outcomes = await readMatches({ runId }, block);
    yield outcomes.filter(({ state, flags }) => state === 'skipped' || state === 'error' || flags.length);
  }
}

/** What each step of a run did with these rows. A row that is absent is pending. */
export async function readOutcomesOfRows(runId: number, rows: number[]): Promise<StepOutcome[]> {
  if (!rows.length) return [];
  const wanted = new Set(rows);
  const holdsOne = sql`exists (select from unnest(string_to_array(${rows.join()}, ',')::int[]) wanted
    where ${and(lte(outcomeBlocks.firstRow, sql`wanted`), gt(sql`${outcomeBlocks.firstRow} + ${outcomeBlocks.rowCount}`, sql`wanted`))})`;
  return (await readBlocks(runId, holdsOne)).filter((outcome) => wanted.has(outcome.row));
}
