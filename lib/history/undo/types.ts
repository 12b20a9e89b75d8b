import type { Change } from '../types';

export type ConflictReason = 'changed' | 'deleted' | 'referred_to' | 'broken_reference' | 'refused' | 'dropped';

/** What an undo does to a record that the run inserted, updated or deleted. */
export const UNDO_ACTIONS = ['remove', 'revert', 'restore'] as const;
export type UndoAction = (typeof UNDO_ACTIONS)[number];

/** `before` and `after` are the run's: an undo goes from `after` to `before`. */
export interface UndoSample extends Pick<Change, 'recordId' | 'before' | 'after'> {
  action: UndoAction;
}

/** An undo's part in one table, counted in records. */
export interface TableSummary extends Record<UndoAction, number> {
  target: string;
  conflicts: number;
  /** The first few records of each action. */
  samples: UndoSample[];
}

export function undoCounts(tables: TableSummary[]): Record<UndoAction | 'reverted' | 'conflicts', number> {
  const total = (name: UndoAction | 'conflicts') => tables.reduce((sum, table) => sum + table[name], 0);
  const [remove, revert, restore] = UNDO_ACTIONS.map(total);
  return { remove, revert, restore, reverted: remove + revert + restore, conflicts: total('conflicts') };
}
