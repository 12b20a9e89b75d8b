import { decodeValue, encodeValue } from '@/lib/copy-text';
import { emptyCounts, type RowOutcome, type RowState, type StateCounts } from './types';

/** The outcomes of consecutive rows. A row with nothing to explain costs one letter and its record's id. */
export interface OutcomeBlock {
  step: number;
  firstRow: number;
  rowCount: number;
  counts: StateCounts;
  /** A letter a row. */
  states: string;
  /** A line a row. */
  targetIds: string;
  /** JSON: by the row's offset in the block, whatever its letter and id do not say. */
  details: string;
}

type Details = Partial<Omit<RowOutcome, 'row' | 'state' | 'targetId'>>;

export const STATE_LETTERS: Record<RowState, string> = {
  inserted: 'i',
  updated: 'u',
  ignored: '=',
  skipped: 's',
  error: 'e',
};
/** A row that the run left out. */
export const PENDING_LETTER = '.';
const STATES = new Map(Object.entries(STATE_LETTERS).map(([state, letter]) => [letter, state as RowState]));

function plainReason(state: RowState): RowOutcome['reason'] {
  return state === 'ignored' ? 'unchanged' : null;
}

function detailsOf({ reason, flags, message, faults, otherIds, matchedOn, response }: RowOutcome): Details {
  const listed = <T>(list: T[] | null) => (list?.length ? list : undefined);
  return {
    reason,
    message,
    flags: listed(flags),
    faults: listed(faults),
    otherIds: listed(otherIds),
    matchedOn: listed(matchedOn),
    response,
  };
}

/** `outcomes` are in row order, and may have gaps. */
export function encodeOutcomes(step: number, outcomes: RowOutcome[]): OutcomeBlock {
  const firstRow = outcomes[0].row;
  const rowCount = outcomes[outcomes.length - 1].row - firstRow + 1;
  const { missing: _, ...counts } = emptyCounts();
  const states: string[] = new Array(rowCount).fill(PENDING_LETTER);
  const targetIds: string[] = new Array(rowCount).fill(encodeValue(null));
  const details: Record<number, Details> = {};
  for (const outcome of outcomes) {
    const offset = outcome.row - firstRow;
    counts[outcome.state]++;
    if (outcome.flags.length) counts.flagged++;
    states[offset] = STATE_LETTERS[outcome.state];
    targetIds[offset] = encodeValue(outcome.targetId);
    if (
      outcome.message !== null ||
      outcome.matchedOn ||
      outcome.response ||
      outcome.reason !== plainReason(outcome.state)
    ) {
      details[offset] = detailsOf(outcome);
    }
  }
  return {
    step,
    firstRow,
    rowCount,
    counts,
    states: states.join(''),
    targetIds: targetIds.join('\n'),
    details: JSON.stringify(details),
  };
}

export function decodeOutcomes(
  block: Pick<OutcomeBlock, 'firstRow' | 'states' | 'targetIds' | 'details'>,
): RowOutcome[] {
  const details: Record<number, Details> = JSON.parse(block.details);
  return block.targetIds.split('\n').flatMap((id, offset) => {
    const state = STATES.get(block.states[offset]);
    if (!state) return [];
    const plain = { reason: plainReason(state), flags: [], message: null, faults: [], otherIds: [], matchedOn: null };
    return { row: block.firstRow + offset, state, targetId: decodeValue(id), ...plain, ...details[offset] };
  });
}
