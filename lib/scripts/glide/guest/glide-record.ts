import type { Value } from '@/lib/targets/types';
import type { ScriptValue } from '../wire';
import { saveWithRules } from './business-rules';
import { displayValueOf, elementAt, elementOf, type GlideElement } from './glide-element';
import { emptyQuery, GlideQuery, QUERY, STATE } from './glide-query';
import type { RecordState } from './record-state';
import { AS_VALUE } from './script-value';
import { placeOf, records, withFields } from './tables';

export class GlideRecord extends GlideQuery {
  #page: Value[][] = [];
  #later: string[] = [];
  #count = 0;

  query(...condition: unknown[]): void {
    if (condition.length > 0) this.addQuery(condition[0], ...condition.slice(1));
    const { first, later, count } = records('find', this[QUERY]);
    this.#page = first.reverse();
    this.#later = later.reverse();
    this.#count = count;
  }

  hasNext(): boolean {
    while (this.#page.length === 0) {
      const ids = this.#later.pop();
      if (ids === undefined) return false;
      this.#page = records('page', this.getTableName(), ids).reverse();
    }
    return true;
  }

  next(): boolean {
    if (!this.hasNext()) return false;
    this[STATE].moveTo(this.#page.pop() ?? null);
    return true;
  }

  /** For a table that has a column named `next` or `query`. */
  _next(): boolean {
    return this.next();
  }
  _query(...condition: unknown[]): void {
    this.query(...condition);
  }

  /** Each `get` starts afresh, so that one GlideRecord can serve a loop of them. */
  get(...given: unknown[]): boolean {
    const [field, value] = given.length > 1 ? given : ['sys_id', given[0]];
    const { where } = this[QUERY];
    this[STATE].moveTo(null);
    this.addQuery(field, value);
    try {
      this.query();
    } finally {
      where.pop();
    }
    return this.next();
  }

  getRowCount(): number {
    return this.#count;
  }

  getElement(field: unknown): GlideElement {
    return elementAt(this[STATE], String(field));
  }
  /** As in ServiceNow, a blank is null and a boolean is 1 or 0. */
  getValue(field: unknown): string | null {
    const element = this.getElement(field);
    const value = element.valueOf();
    return typeof value === 'boolean' ? String(Number(value)) : element.toString() || null;
  }
  getDisplayValue(field?: unknown): string {
    return field === undefined ? displayValueOf(this[STATE]) : this.getElement(field).getDisplayValue();
  }
  getUniqueValue(): string | null {
    return this.getValue('sys_id');
  }
  getRecordClassName(): string {
    return this.getTableName();
  }
  setValue(field: unknown, value: unknown): void {
    this[STATE].set(placeOf(this[STATE].table, String(field)), value, false);
  }
  setDisplayValue(field: unknown, value: unknown): void {
    this[STATE].set(placeOf(this[STATE].table, String(field)), value, true);
  }
  setNewGuidValue(id: unknown): void {
    if (this.isNewRecord()) this.setValue('sys_id', id);
  }
  isNewRecord(): boolean {
    return this[STATE].loaded().id === null;
  }
  isValidRecord(): boolean {
    return !this.isNewRecord();
  }
  changes(): boolean {
    return this[STATE].changesAny();
  }
  operation(): string | null {
    return this[STATE].operation;
  }

  initialize(): void {
    this[STATE].moveTo(null);
    this[QUERY] = emptyQuery(this[STATE]);
  }
  newRecord(): void {
    this.initialize();
  }

  /** On a stored record it inserts a copy. */
  insert(): string | null {
    if (!this.isNewRecord()) this[STATE].becomeCopy();
    return this.update();
  }
  /** On a new record it inserts. Answers null if a business rule aborts. */
  update(): string | null {
    return saveWithRules(this);
  }
  deleteRecord(): boolean {
    const state = this[STATE].loaded();
    if (state.id === null) return false;
    records('remove', this.getTableName(), state.id);
    state.id = null;
    return true;
  }
  updateMultiple(): void {
    const { assignments, values } = this[STATE];
    this.#forEach(() => {
      this[STATE].assignments = { ...assignments };
      for (const place of Object.keys(assignments).map(Number)) this[STATE].values[place] = values[place];
      this.update();
    });
  }
  deleteMultiple(): void {
    this.#forEach(() => this.deleteRecord());
  }

  setWorkflow(runsRules: unknown): void {
    this[STATE].runsRules = Boolean(runsRules);
  }
  setAbortAction(aborts: unknown): void {
    this[STATE].aborted = Boolean(aborts);
  }
  isActionAborted(): boolean {
    return this[STATE].aborted;
  }
  // Rowgate fills no system fields and writes no unchanged record, so these two have nothing to switch.
  autoSysFields(): void {}
  setForceUpdate(): void {}

  toJSON(): Record<string, string> {
    return Object.fromEntries(this[STATE].table.columns.map(({ name }) => [name, `${this.getElement(name)}`]));
  }
  [AS_VALUE](): ScriptValue {
    return this.getElement('sys_id')[AS_VALUE]();
  }

  #forEach(work: () => void): void {
    this.query();
    while (this.next()) work();
  }
}

const recordClass = withFields(
  GlideRecord,
  {
    get: (record, place) => elementOf(record[STATE], place),
    set: (record, place, value) => void record[STATE].set(place, value, false),
  },
  (name) => name in GlideRecord.prototype,
);

export function recordOn(state: RecordState): GlideRecord {
  return new (recordClass(state.table))(state);
}
