import type { Value } from '@/lib/targets/types';
import type { Assignments, ScriptValue } from '../wire';
import { scriptValue } from './script-value';
import { records, type Table, tableNamed } from './tables';

/** The values of the record that a GlideRecord is on. */
export class RecordState {
  /** As they are now, with what the script has set. */
  values: Value[] = [];
  /** What `changes()` and `previous` compare with. Null for a new record. */
  before: Value[] | null = null;
  /** As they were last read or written. */
  stored: Value[] | null = null;
  /** Null until the record is in its table. */
  id: string | null = null;
  assignments: Assignments = {};
  runsRules = true;
  aborted = false;
  operation: 'insert' | 'update' | null = null;

  constructor(readonly table: Table) {}

  /** Moves to a stored record, or to a new one. */
  moveTo(stored: Value[] | null): this {
    this.values = stored ? stored.slice() : [];
    this.before = stored;
    this.stored = stored;
    this.id = stored?.[this.table.keyPlace] ?? null;
    this.assignments = {};
    return this;
  }

  /** Becomes a new record with the same values, but for those that the database gives. */
  becomeCopy(): void {
    const { values, assignments, table } = this;
    this.moveTo(null);
    table.columns.forEach((column, place) => {
      const isGiven = column.generated || column.protected || (place === table.keyPlace && !(place in assignments));
      if (!isGiven) this.values[place] = this.assignments[place] = values[place];
    });
  }

  /** The state with its values at hand. The transform's target fetches them only when they are asked for. */
  loaded(): this {
    return this;
  }

  set(place: number, value: unknown, asDisplayed: boolean): Value {
    const stored = this.convert(place, scriptValue(value), asDisplayed);
    this.values[place] = stored;
    this.assignments[place] = stored;
    return stored;
  }

  changes(place: number): boolean {
    return (this.loaded().values[place] ?? null) !== (this.before?.[place] ?? null);
  }

  changesAny(): boolean {
    return this.table.columns.some((_, place) => this.changes(place));
  }

  hasUnsaved(): boolean {
    return this.table.columns.some((_, place) => (this.values[place] ?? null) !== (this.stored?.[place] ?? null));
  }

  previous(): RecordState {
    return new RecordState(this.table).moveTo(this.loaded().before);
  }

  /** Inserts or updates, without business rules. `before` stays, for the rules that follow. */
  write(): void {
    this.stored = this.save();
    this.values = [...this.stored];
    this.id = this.values[this.table.keyPlace];
    this.assignments = {};
  }

  protected convert(place: number, value: ScriptValue, asDisplayed: boolean): Value {
    return records('convert', this.table.name, place, value, asDisplayed);
  }

  protected save(): Value[] {
    return records('save', this.table.name, this.id, this.assignments);
  }
}

/** The record that a reference points at. A blank reference gives a record whose fields are all blank. */
export function referredState(reference: { table: string; column: string }, value: Value): RecordState {
  const stored = value === null ? null : records('recordWith', reference.table, reference.column, value);
  return new RecordState(tableNamed(reference.table)).moveTo(stored);
}
