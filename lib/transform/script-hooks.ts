import type { Cell } from '@/lib/staging/types';
import type { Row } from './row';

/** A field script's answer. A record's `sys_id` field is answered as `recordId`, and null is a blank. */
export type ScriptAnswer = Cell | { recordId: string };

/**
 * The scripts and business rules of one map, as the engine calls them.
 * To fail a row, a hook adds to `row.faults`. To fail the run, it throws a RowgateError.
 */
export interface RowScripts {
  /** Whether `afterSave` has work to do. If so, each row is written before the next is decided. */
  readonly watchesSaves: boolean;
  /** onStart. False leaves every row pending. */
  start(): boolean;
  /** The script of `fields[index]`. A key's script runs before the row is matched. */
  field(index: number, row: Row): ScriptAnswer;
  /** onBefore, once the row is matched. False ignores the row. */
  beforeFields(row: Row): boolean;
  /** onForeignInsert or onChoiceCreate. */
  beforeCreate(row: Row, kind: 'record' | 'choice', field: string, value: string): 'create' | 'ignore' | 'reject';
  /** onReject, after whatever the row wrote has been taken back. */
  rejected(row: Row, field: string, value: string): void;
  /** The map script. False ignores the row. */
  afterFields(row: Row): boolean;
  /** Before business rules. Called only if the draft inserts or changes something. */
  beforeSave(row: Row): void;
  /** After business rules and onAfter. The row has its final state, and `record` is still what it was before. */
  afterSave(row: Row): void;
  /** onComplete, after the last row of the map. */
  complete(): void;
}
