import type { Fault, RowFlag, RowOutcome, RowReason, RowState } from '@/lib/history/types';
import type { Cell } from '@/lib/staging/types';
import type { Value } from '@/lib/targets/types';
import type { Values } from './record-store';

const WRITE_FLAGS: RowFlag[] = ['foreign_insert', 'value_ignored'];

/** What a field map takes from a row: a value, null to clear the field, undefined to leave it, or a fault. */
export type FieldInput = Value | undefined | Fault;

/** A reference or choice that was not found, and is to be made or linked once the row is known to be sound. */
export interface OpenField {
  /** Of the field map. */
  at: number;
  text: string;
  toCreate: string[];
  waits: boolean;
  /** Set where the record is known, and only the check on cycles is waited for. */
  value?: string;
}

/** A staged row on its way through one map. */
export class Row implements RowOutcome {
  state: RowState = 'ignored';
  reason: RowReason | null = null;
  flags: RowFlag[] = [];
  targetId: string | null = null;
  message: string | null = null;
  faults: Fault[] = [];
  otherIds: string[] = [];
  matchedOn: string[] | null = null;
  response: RowOutcome['response'] = undefined;

  /** By field map. */
  inputs: FieldInput[] = [];
  /** The places of the `cells` that a script has changed, so that they are read again. */
  changedCells: number[] | null = null;
  /** The matched record as it is stored, or null for an insert. Every column is there when the map has scripts. */
  record: Values | null = null;
  /** The fields set so far, converted and in the order of the table's columns. */
  draft: Values = [];
  /** Set by a script that saved the target itself, along with `targetId`. */
  savedAs: 'inserted' | 'updated' | null = null;

  key: string | null = null;
  /** The record that the scan saw with exactly this row's values. */
  unchangedId: string | null = null;
  openFields: OpenField[] | null = null;
  private writeSentences: string[] | null = null;

  constructor(
    readonly row: number,
    readonly cells: Cell[],
  ) {}

  /** Adds a sentence to the row's message. */
  say(sentence: string): void {
    this.message = this.message ? `${this.message} ${sentence}` : sentence;
  }

  get hasFaults(): boolean {
    return this.faults.length > 0;
  }

  flag(flag: RowFlag, sentence: string): void {
    if (!this.flags.includes(flag)) this.flags.push(flag);
    if (WRITE_FLAGS.includes(flag)) this.sayOfWrite(sentence);
    else this.say(sentence);
  }

  /** Adds a sentence that only holds if the row goes through. */
  sayOfWrite(sentence: string): void {
    this.say(sentence);
    this.writeSentences = [...(this.writeSentences ?? []), sentence];
  }

  /** A row that fails writes nothing, so what was said of its write no longer holds. */
  takeBackWriteFlags(): void {
    if (!this.writeSentences) return;
    this.flags = this.flags.filter((flag) => !WRITE_FLAGS.includes(flag));
    const rest = this.writeSentences.reduce((message, sentence) => message.replace(sentence, ''), this.message ?? '');
    this.message = rest.trim() || null;
  }
}
