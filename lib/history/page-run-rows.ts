import { readCorrectedRows } from '@/lib/review/read-corrected-rows';
import { type Cell, shortened } from '@/lib/staging/types';
import { type FieldDiff, fieldDiffs } from './field-diffs';
import { loadDisplay } from './load-display';
import { mergeChanges } from './merge-changes';
import { readChangesOfRows } from './read-changes';
import { type OutcomeFilter, pageOutcomes } from './read-outcomes';
import { nameRecords } from './record-names';
import type { RunContext } from './run-context';
import type { RowOutcome } from './types';

export interface RunRow extends Pick<RowOutcome, 'row' | 'state' | 'reason' | 'flags' | 'message'> {
  /** Empty once the import set is cleaned up. */
  cells: Cell[];
  /** The display value of the record that it matched or made. */
  record: string | null;
  /** What an update changed in that record. */
  diffs: FieldDiff[];
}

/** A page of one step's rows, ready to show. */
export async function pageRunRows(
  { run, set, catalog }: RunContext,
  { step, state }: { step: number; state?: OutcomeFilter['state'] },
  page: { offset: number; limit: number },
): Promise<{ rows: RunRow[]; total: number }> {
  const { outcomes, total } = await pageOutcomes({ runId: run.id, step, state }, page);
  const { target } = run.steps[step];
  const updatedRows = outcomes.filter((outcome) => outcome.state === 'updated').map(({ row }) => row);
  const ids = outcomes.flatMap(({ targetId }) => targetId ?? []);
  const [staged, changes, names] = await Promise.all([
    set
      ? readCorrectedRows(
          run,
          set,
          outcomes.map(({ row }) => row),
        )
      : [],
    readChangesOfRows(run.id, updatedRows),
    catalog[target] && nameRecords(catalog[target], ids, { runId: run.id }),
  ]);
  const updates = mergeChanges(changes).filter(
    (change) => change.step === step && change.target === target && change.kind === 'update',
  );
  const display = await loadDisplay(catalog, updates, run.id);
  const cellsByRow = new Map(staged.map((one) => [one.row, shortened(one).cells]));

  const rows = outcomes.map(({ row, state, reason, flags, message, targetId }) => ({
    ...{ row, state, reason, flags, message },
    cells: cellsByRow.get(row) ?? [],
    record: targetId && (names?.get(targetId)?.text ?? targetId),
    diffs: updates
      .filter((change) => change.row === row && change.recordId === targetId)
      .flatMap((change) => fieldDiffs(change, display)),
  }));
  return { rows, total };
}
