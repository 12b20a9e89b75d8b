import type { Fault, RowFlag } from '@/lib/history/types';

export const REVIEW_STATES = ['skipped', 'error', 'flagged'] as const;
export type ReviewState = (typeof REVIEW_STATES)[number];

/** A flagged row's is a flag; any other's is a reason. */
export type Cause = Fault['reason'] | RowFlag;

/** The cells that a person has corrected, by staging column. */
export type Edits = Record<string, string>;
