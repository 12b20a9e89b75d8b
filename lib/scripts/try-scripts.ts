import { z } from 'zod';
import { isRowgateError, RowgateError } from '@/lib/errors';
import { type FieldDiff, fieldDiffs } from '@/lib/history/field-diffs';
import { loadDisplay } from '@/lib/history/load-display';
import type { Change, RowOutcome } from '@/lib/history/types';
import { parseMap } from '@/lib/maps/parse-map';
import { getImportSet } from '@/lib/staging/import-sets';
import { loadCatalog } from '@/lib/targets/catalog';
import { previewMap } from '@/lib/transform/preview-map';
import type { LogLine } from './types';

const MOST_WRITES = 20;

export const trialSchema = z.object({
  importSetId: z.int32(),
  definition: z.unknown(),
  row: z.number(),
  /** The field map whose script's answer is wanted. */
  fieldIndex: z.int().optional(),
});

export interface Trial {
  row: number;
  /** Null if the row never got one. */
  outcome: RowOutcome | null;
  /** Why a run would fail. */
  failure: string | null;
  /** Left out if the field's script was not reached; null if it set no answer. */
  answer?: string | null;
  writes: { title: string; diffs: FieldDiff[] }[];
  furtherWrites: number;
  log: LogLine[];
}

/** Runs the whole map, as it stands in the editor, on one staged row. Nothing is kept. */
export async function tryScripts({
  importSetId,
  definition,
  row,
  fieldIndex,
}: z.output<typeof trialSchema>): Promise<Trial> {
  const { rowCount } = await getImportSet(importSetId);
  if (!Number.isInteger(row) || row < 1 || row > rowCount) {
    throw new RowgateError('invalid', `Choose a row from 1 to ${rowCount.toLocaleString('en')}.`);
  }
  const map = parseMap(definition);
  const log: LogLine[] = [];
  try {
    const onLog = (lines: LogLine[]) => log.push(...lines);
    const { outcomes, changes, answers } = await previewMap({ importSetId, definition: map, rows: [row], onLog });
    const display = await loadDisplay(await loadCatalog(), changes.slice(0, MOST_WRITES));
    return {
      row,
      outcome: outcomes[0] ?? null,
      failure: null,
      answer: answers.find(({ field }) => field === fieldIndex)?.text,
      writes: changes
        .slice(0, MOST_WRITES)
        .map((change) => ({ title: titleOf(change), diffs: fieldDiffs(change, display) })),
      furtherWrites: Math.max(0, changes.length - MOST_WRITES),
      log,
    };
  } catch (error) {
    if (!isRowgateError(error)) throw error;
    return { row, outcome: null, failure: error.message, writes: [], furtherWrites: 0, log };
  }
}

function titleOf({ kind, target, recordId }: Change): string {
  return kind === 'insert' ? `Would insert into ${target}` : `Would ${kind} ${target} ${recordId}`;
}
