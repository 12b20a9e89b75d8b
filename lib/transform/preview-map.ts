import { RowgateError } from '@/lib/errors';
import { decodeChanges } from '@/lib/history/change-codec';
import type { HistoryPage } from '@/lib/history/history-writer';
import { decodeOutcomes } from '@/lib/history/outcome-codec';
import { byOrdinal } from '@/lib/history/read-changes';
import type { Change, ColumnFormats, RowOutcome } from '@/lib/history/types';
import type { MapDefinition } from '@/lib/maps/schema';
import type { FieldAnswer, LogLine } from '@/lib/scripts/types';
import { getImportSet } from '@/lib/staging/import-sets';
import { readRows } from '@/lib/staging/read-rows';
import { loadCatalog } from '@/lib/targets/catalog';
import { beginTransform, transform, withConnection } from './thread/host';

const TIME_LIMIT_MS = 20_000;
const LOCK_TIMEOUT = '150ms';

export interface PreviewInput {
  importSetId: number;
  definition: MapDefinition;
  /** Row numbers, from 1. */
  rows: number[];
  /** Stops a preview that nobody waits for any more. */
  signal?: AbortSignal;
  /** Given what scripts log, even if the preview then fails. */
  onLog?(lines: LogLine[]): void;
}

export interface Preview {
  outcomes: RowOutcome[];
  /** The ids of inserted records are made up. */
  changes: Change[];
  formats: ColumnFormats;
  answers: FieldAnswer[];
}

/** Runs a map on a few rows and rolls it back. It does not wait for a run that is loading the same table. */
export async function previewMap({
  importSetId,
  definition,
  rows: numbers,
  signal,
  onLog,
}: PreviewInput): Promise<Preview> {
  const inOrder = [...new Set(numbers)].sort((a, b) => a - b);
  const [set, rows, catalog] = await Promise.all([
    getImportSet(importSetId),
    readRows(importSetId, inOrder),
    loadCatalog(),
  ]);
  const outcomes = new Map<number, RowOutcome>();
  const changes: Change[] = [];
  const sink = {
    saveLog: async (lines: LogLine[]) => void onLog?.(lines),
    async saveHistory(page: HistoryPage): Promise<void> {
      for (const outcome of page.outcomes.flatMap(decodeOutcomes)) outcomes.set(outcome.row, outcome);
      changes.push(...page.changes.flatMap((block) => decodeChanges(block)));
    },
  };
  const limit = AbortSignal.timeout(TIME_LIMIT_MS);
  const stop = signal ? AbortSignal.any([limit, signal]) : limit;
  const job = { runId: null, catalog, set, rows, steps: [{ mapId: null, order: 100, definition }] };
  const result = await withConnection(async (sql) => {
    await beginTransform(sql);
    await sql.unsafe(`set local lock_timeout = '${LOCK_TIMEOUT}'; set local statement_timeout = ${TIME_LIMIT_MS}`);
    return transform(sql, job, sink, stop);
  }).catch((error) => {
    if (!limit.aborted) throw error;
    throw new RowgateError('limit', `The preview took over ${TIME_LIMIT_MS / 1000} seconds. Use a dry run instead.`);
  });
  const { formats, answers } = result.steps[0];
  return { outcomes: [...outcomes.values()], changes: changes.sort(byOrdinal), formats, answers };
}
