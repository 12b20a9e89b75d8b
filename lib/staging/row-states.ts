import type { RunSummary } from '@/lib/history/list-runs';
import { readOutcomesOfRows } from '@/lib/history/read-outcomes';
import type { RowOutcome } from '@/lib/history/types';

export type BriefOutcome = Pick<RowOutcome, 'state' | 'reason' | 'flags' | 'message'>;

export interface RunRowStates extends Pick<RunSummary, 'id' | 'status' | 'createdAt'> {
  /** For each of its maps, the state of each row by number. A row that is absent is pending. */
  steps: { mapName: string; states: Record<number, BriefOutcome | undefined> }[];
}

/** What each of these runs did with each of these rows. */
export function readRowStates(runs: RunSummary[], rows: number[]): Promise<RunRowStates[]> {
  return Promise.all(
    runs.map(async ({ id, status, createdAt, steps }) => {
      const byStep: RunRowStates['steps'] = steps.map(({ mapName }) => ({ mapName, states: {} }));
      for (const { step, row, state, reason, flags, message } of await readOutcomesOfRows(id, rows)) {
        byStep[step].states[row] = { state, reason, flags, message };
      }
      return { id, status, createdAt, steps: byStep };
    }),
  );
}
