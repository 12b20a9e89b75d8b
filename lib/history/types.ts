export const ROW_STATES = ['inserted', 'updated', 'ignored', 'skipped', 'error'] as const;
export type RowState = (typeof ROW_STATES)[number];

export type SkipReason =
  'empty_key' | 'unknown_reference' | 'ambiguous_reference' | 'unknown_choice' | 'multiple_matches';
export type ErrorReason = 'invalid_value' | 'mandatory' | 'policy' | 'constraint' | 'script' | 'malformed_row';
export type RowReason = 'unchanged' | SkipReason | ErrorReason;

export type RowFlag =
  | 'multiple_matches'
  | 'matched_on_empty'
  | 'repeated_key'
  | 'foreign_insert'
  | 'value_ignored'
  | 'unresolved_reference'
  | 'reference_cycle'
  | 'short_row'
  | 'fallback_match';

/** One thing that keeps a row from being written. */
export interface Fault {
  state: 'skipped' | 'error';
  reason: SkipReason | ErrorReason;
  message: string;
  /** The staging column, target field and text at fault, where it is one value. */
  source?: string;
  field?: string;
  value?: string;
}

export interface RowOutcome {
  /** Counts from 1. */
  row: number;
  state: RowState;
  reason: RowReason | null;
  flags: RowFlag[];
  /** The record that was written or matched. */
  targetId: string | null;
  /** Every fault's and flag's sentence, and what scripts said. */
  message: string | null;
  faults: Fault[];
  /** The other records that the key matched. */
  otherIds: string[];
  /** The fields that found the record, where they are not the map's coalesce fields. */
  matchedOn: string[] | null;
  /** What scripts put on `response`, for whoever sent the row. */
  response?: Record<string, unknown>;
}

/** One write to one record. An update holds only the fields that changed; an insert or a delete holds all. */
export interface Change {
  /** Its place among the run's changes, from 0. */
  ordinal: number;
  step: number;
  /** The staged row that led to it, or 0. */
  row: number;
  target: string;
  recordId: string;
  kind: 'insert' | 'update' | 'delete';
  cause: 'row' | 'foreign_insert' | 'script' | 'missing';
  before: Record<string, string | null> | null;
  after: Record<string, string | null> | null;
}

export type StateCounts = Record<RowState, number> & { flagged: number };
export type Counts = StateCounts & { missing: number };

export function emptyCounts(): Counts {
  return { inserted: 0, updated: 0, ignored: 0, skipped: 0, error: 0, flagged: 0, missing: 0 };
}

export function addCounts<Total extends StateCounts>(total: Total, counts: StateCounts, sign: 1 | -1 = 1): Total {
  for (const name of Object.keys(counts) as (keyof StateCounts)[]) total[name] += sign * counts[name];
  return total;
}

export type RunStatus =
  'queued' | 'running' | 'committed' | 'dry_run' | 'held' | 'discarded' | 'failed' | 'cancelled' | 'undone';

export type GuardName = 'inserts' | 'multiple_matches' | 'missing' | 'row_count' | 'failures' | 'repeat';

export interface GuardFinding {
  /** `superseded` is no setting of a map: see lib/transform/superseded.ts. */
  name: GuardName | 'superseded';
  step: number;
  /** How bad it is. An approval covers this much and no more. */
  figure: number;
  message: string;
}

/** The reading that a whole column settled on, by target field. */
export type ColumnFormats = Record<string, { dateFormat?: string; decimalSeparator?: '.' | ',' }>;
