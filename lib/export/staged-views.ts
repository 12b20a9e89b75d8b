import { and, eq, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { outcomeBlocks, runSteps, runs } from '@/db/schema/runs';
import type { ImportSet } from '@/db/schema/staging';
import { RowgateError } from '@/lib/errors';
import { getRunSummary } from '@/lib/history/list-runs';
import { decodeOutcomes } from '@/lib/history/outcome-codec';
import { type OutcomeFilter, scanOutcomes } from '@/lib/history/read-outcomes';
import type { RowOutcome } from '@/lib/history/types';
import { readCorrectedRows } from '@/lib/review/read-corrected-rows';
import { getImportSet } from '@/lib/staging/import-sets';
import { readRows } from '@/lib/staging/read-rows';
import { blockMatcher, type RowFilter } from '@/lib/staging/row-filter';
import { scanBlocks } from '@/lib/staging/scan-blocks';
import { importSetNumber, type StagedRow } from '@/lib/staging/types';
import type { ExportRow, ExportView } from './types';

export const ABOUT_OUTCOME = ['line', 'state', 'reason', 'message'];

export function isShort(set: ImportSet, { cells }: Pick<StagedRow, 'cells'>): boolean {
  return set.positional && cells.length < set.columns.length;
}

/** With an outcome for each map that took the row. */
function exportRow(set: ImportSet, staged: StagedRow, outcomes: RowOutcome[]): ExportRow {
  const joined = (between: string, textsOf: (outcome: RowOutcome) => (string | null)[]) =>
    [...new Set(outcomes.flatMap(textsOf))].filter(Boolean).join(between);
  const about = [
    String(staged.line),
    joined(', ', ({ state }) => [state]) || 'pending',
    joined(', ', ({ reason, flags }) => [reason, ...flags]),
    joined(' ', ({ message }) => [message]),
  ];
  return { number: staged.row, about, cells: staged.cells, isShort: isShort(set, staged) };
}

/** The rows that a run took. A retry's are as they were corrected. */
export async function runView(filter: OutcomeFilter & { step: number }): Promise<ExportView> {
  const run = await getRunSummary(filter.runId);
  if (run.importSetId === null)
    throw new RowgateError('not_found', 'This run’s rows were removed with its import set.');
  const set = await getImportSet(run.importSetId);
  async function* read(): AsyncIterable<ExportRow[]> {
    for await (const outcomes of scanOutcomes(filter)) {
      const rows = await readCorrectedRows(
        run,
        set,
        outcomes.map(({ row }) => row),
      );
      yield rows.map((row, at) => exportRow(set, row, [outcomes[at]]));
    }
  }
  return { name: `run ${run.id} ${filter.state ?? 'rows'}`, about: ABOUT_OUTCOME, columns: set.columns, read };
}

/** A set's rows as staged, with what each map's latest committed run did with them. */
export async function importSetView(id: number, filter: RowFilter): Promise<ExportView> {
  const set = await getImportSet(id);
  const placesIn = blockMatcher(filter, set.columns);
  async function* read(): AsyncIterable<ExportRow[]> {
    for await (const { firstRow, rowCount, cells } of scanBlocks(id)) {
      const numbers = placesIn(cells).map((place) => firstRow + place);
      if (!numbers.length) continue;
      const [staged, maps] = await Promise.all([readRows(id, numbers), latestOutcomes(id, firstRow, rowCount)]);
      yield staged.map((row) =>
        exportRow(
          set,
          row,
          maps.flatMap((outcomes) => outcomes.get(row.row) ?? []),
        ),
      );
    }
  }
  return { name: importSetNumber(id), about: ABOUT_OUTCOME, columns: set.columns, read };
}

async function latestOutcomes(importSetId: number, from: number, count: number): Promise<Map<number, RowOutcome>[]> {
  const { firstRow, rowCount } = outcomeBlocks;
  const blocks = await db()
    .select({ block: outcomeBlocks, map: sql<string>`coalesce(${runSteps.mapId}::text, ${runSteps.mapName})` })
    .from(runs)
    .innerJoin(runSteps, eq(runSteps.runId, runs.id))
    .innerJoin(outcomeBlocks, and(eq(outcomeBlocks.runId, runs.id), eq(outcomeBlocks.step, runSteps.step)))
    .where(
      and(
        eq(runs.importSetId, importSetId),
        eq(runs.status, 'committed'),
        sql`${firstRow} < ${from + count} and ${firstRow} + ${rowCount} > ${from}`,
      ),
    )
    .orderBy(runs.finishedAt, runSteps.step);
  const byMap = new Map<string, Map<number, RowOutcome>>();
  for (const { block, map } of blocks) {
    const outcomes = byMap.get(map) ?? new Map<number, RowOutcome>();
    for (const outcome of decodeOutcomes(block)) outcomes.set(outcome.row, outcome);
    byMap.set(map, outcomes);
  }
  return [...byMap.values()];
}
