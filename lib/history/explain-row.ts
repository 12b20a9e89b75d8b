import { listRowRetries, type RowRetry } from '@/lib/review/list-retries';
import { readCorrectedRows } from '@/lib/review/read-corrected-rows';
import { readRows } from '@/lib/staging/read-rows';
import { cellText, type StagedRow } from '@/lib/staging/types';
import { sourceIndex } from '@/lib/transform/map-names';
import { type FieldDiff, fieldDiffs } from './field-diffs';
import { loadDisplay } from './load-display';
import { mergeChanges } from './merge-changes';
import { readChangesOfRows } from './read-changes';
import { readOutcomesOfRows, type StepOutcome } from './read-outcomes';
import { nameRecords, type RecordName } from './record-names';
import type { RunContext } from './run-context';
import type { Change } from './types';

export interface NamedRecord extends RecordName {
  table: string;
  id: string;
}

/** A field by which the row was matched. `text` is absent where a script gave it or the staged row is gone. */
export interface KeyPart {
  field: string;
  text?: string;
  isScripted: boolean;
}

export interface RecordWrite extends Pick<Change, 'ordinal' | 'kind' | 'cause'> {
  record: NamedRecord;
  diffs: FieldDiff[];
}

export interface StepExplanation {
  outcome: StepOutcome;
  /** Null where the map has been deleted. */
  key: KeyPart[] | null;
  record: NamedRecord | null;
  otherMatches: NamedRecord[];
  writes: RecordWrite[];
}

export interface RowExplanation {
  row: number;
  staged?: StagedRow;
  /** Only the steps that reached the row. */
  steps: StepExplanation[];
  retries: RowRetry[];
}

/** Everything that a run knows about one row. */
export async function explainRow(context: RunContext, row: number): Promise<RowExplanation> {
  const { run, set, catalog } = context;
  const [[staged], [corrected], outcomes, changes] = await Promise.all([
    set ? readRows(set.id, [row]) : [],
    set && run.retryId !== null ? readCorrectedRows(run, set, [row]) : [],
    readOutcomesOfRows(run.id, [row]),
    readChangesOfRows(run.id, [row]).then(mergeChanges),
  ]);
  const targetOf = (outcome: StepOutcome) => run.steps[outcome.step].target;
  const mentioned = [
    ...outcomes.flatMap((outcome) =>
      [outcome.targetId ?? [], outcome.otherIds].flat().map((id) => [targetOf(outcome), id]),
    ),
    ...changes.map(({ target, recordId }) => [target, recordId]),
  ];
  const [display, named] = await Promise.all([
    loadDisplay(catalog, changes, run.id),
    nameAll(context, mentioned, changes),
  ]);

  const steps = outcomes.map((outcome) => ({
    outcome,
    key: keyOf(context, outcome, corrected ?? staged),
    record: outcome.targetId === null ? null : named(targetOf(outcome), outcome.targetId),
    otherMatches: outcome.otherIds.map((id) => named(targetOf(outcome), id)),
    writes: changes
      .filter((change) => change.step === outcome.step)
      .map((change) => ({
        ordinal: change.ordinal,
        kind: change.kind,
        cause: change.cause,
        record: named(change.target, change.recordId),
        diffs: fieldDiffs(change, display),
      })),
  }));
  return { row, staged, steps, retries: set && staged ? await listRowRetries(set, staged) : [] };
}

async function nameAll(
  { run, catalog }: RunContext,
  records: string[][],
  changes: Change[],
): Promise<(table: string, id: string) => NamedRecord> {
  const tables = [...new Set(records.map(([table]) => table))].filter((table) => catalog[table]);
  const idsIn = (wanted: string) => records.filter(([table]) => table === wanted).map(([, id]) => id);
  const names = await Promise.all(
    tables.map((table) => nameRecords(catalog[table], idsIn(table), { changes, runId: run.id })),
  );
  return (table, id) => ({ table, id, text: id, exists: false, ...names[tables.indexOf(table)]?.get(id) });
}

function keyOf({ set, maps }: RunContext, { step, matchedOn }: StepOutcome, staged?: StagedRow): KeyPart[] | null {
  const fields = maps[step]?.definition.fields;
  if (!fields) return null;
  return fields
    .filter((field) => matchedOn?.includes(field.target) ?? field.coalesce)
    .map(({ target, source }) => ({
      field: target,
      text: source && set && staged && cellText(staged.cells[sourceIndex(set.columns, source)]),
      isScripted: !source,
    }));
}
