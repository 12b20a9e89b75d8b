import type { Fault, RowFlag } from '@/lib/history/types';

export const REVIEW_STATES = ['skipped', 'error', 'flagged'] as const;
export type ReviewState = (typeof REVIEW_STATES)[number];

/** A flagged row's is a flag; any other's is a reason. */
export type Cause = Fault['reason'] | RowFlag;

/** The cells that a person has corrected, by staging column. */
export type Edits = Record<string, string>;

/** One value for all rows would give them the same key, or break the same unique constraint. */
const FIXED_ROW_BY_ROW: Cause[] = ['empty_key', 'multiple_matches', 'constraint'];

/** Whether a group can be fixed by putting one value in all its rows. */
export function takesOneValue({ cause, source }: { cause: Cause; source: string | null }): boolean {
  return source !== null && !FIXED_ROW_BY_ROW.includes(cause);
}
