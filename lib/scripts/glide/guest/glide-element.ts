import type { TargetColumn, Value } from '@/lib/targets/types';
import { parseArrayText } from '@/lib/targets/values/list-text';
import { Operand } from '../../sandbox/guest/operators';
import type { ScriptValue } from '../wire';
import { GlideDate, GlideDateTime } from './glide-date-time';
import { type GlideRecord, recordOn } from './glide-record';
import { type RecordState, referredState } from './record-state';
import { AS_VALUE } from './script-value';
import { lacking, refusingUnknown } from './strict';
import { noSuchField, placeOf, tableNamed, withFields } from './tables';
import { textOf } from './values';

const NUMBER_KINDS = ['integer', 'decimal', 'float'];
const EXACT_DIGITS = 15;
const REFERRED = Symbol('referred');
const COLUMN = Symbol('column');

const itemsOf = (stored: string) => (parseArrayText(stored) ?? [stored]).map(textOf);

/** A stored value as ServiceNow spells it. */
function fieldText({ type }: TargetColumn, stored: Value): string {
  if (stored === null) return '';
  if (type.kind === 'datetime') return stored.replace(/\+00$/, '');
  return type.kind === 'array' ? itemsOf(stored).join(',') : stored;
}

/** One field of a record, with the value that it had when it was read. */
export class GlideElement extends Operand {
  readonly #state: RecordState;
  readonly #place: number;
  #stored: Value;
  readonly [COLUMN]: TargetColumn;

  constructor(state: RecordState, place: number) {
    super();
    this.#state = state;
    this.#place = place;
    this.#stored = state.loaded().values[place] ?? null;
    this[COLUMN] = state.table.columns[place];
  }

  toString(): string {
    return fieldText(this[COLUMN], this.#stored);
  }

  /** Ids, and numbers that a float would round, stay text. */
  valueOf(): string | number | boolean {
    const { type, reference } = this[COLUMN];
    const text = this.toString();
    if (text === '' || reference || this.#place === this.#state.table.keyPlace) return text;
    if (type.kind === 'boolean') return text === 'true';
    return NUMBER_KINDS.includes(type.kind) && text.replace(/\D/g, '').length <= EXACT_DIGITS ? Number(text) : text;
  }

  isEqualTo(given: unknown): boolean {
    const text = this.toString();
    const own = this.valueOf();
    const other = given instanceof Operand ? given.valueOf() : given;
    if (typeof other === 'boolean' && text === '') return !other;
    if (typeof other === 'number' || typeof other === 'boolean') return text !== '' && Number(own) === Number(other);
    const otherText = textOf(other);
    return text === otherText || (typeof own === 'number' && otherText.trim() !== '' && own === Number(otherText));
  }

  toJSON(): string {
    return this.toString();
  }
  getValue(): string {
    return this.toString();
  }
  nil(): boolean {
    return this.toString() === '';
  }
  hasValue(): boolean {
    return !this.nil();
  }
  getName(): string {
    return this[COLUMN].name;
  }
  getTableName(): string {
    return this.#state.table.name;
  }
  getReferenceTable(): string | null {
    return this[COLUMN].reference?.table ?? null;
  }

  getDisplayValue(): string {
    const { type, reference, choices } = this[COLUMN];
    if (this.#stored === null) return '';
    if (type.kind === 'datetime' && type.zoned) return this.getGlideObject().getDisplayValue();
    const shown = (item: string) =>
      reference
        ? displayValueOf(referredState(reference, item))
        : (choices?.values.find(({ value }) => value === item)?.label ?? item);
    return (type.kind === 'array' ? itemsOf(this.#stored) : [this.#stored]).map(shown).join(', ');
  }

  setValue(value: unknown): void {
    this.#stored = this.#state.set(this.#place, value, false);
  }
  setDisplayValue(value: unknown): void {
    this.#stored = this.#state.set(this.#place, value, true);
  }

  changes(): boolean {
    return this.#state.changes(this.#place);
  }
  changesTo(value: unknown): boolean {
    return this.changes() && this.isEqualTo(value);
  }
  changesFrom(value: unknown): boolean {
    return this.changes() && elementOf(this.#state.previous(), this.#place).isEqualTo(value);
  }

  getRefRecord(): GlideRecord {
    return recordOn(this[REFERRED]());
  }
  getGlideObject(): GlideDateTime {
    const { kind } = this[COLUMN].type;
    if (kind !== 'date' && kind !== 'datetime') throw new Error(lacking('getGlideObject on a field that is no date'));
    return new (kind === 'date' ? GlideDate : GlideDateTime)(this.toString());
  }
  dateNumericValue(): number {
    return this.getGlideObject().getNumericValue();
  }
  setDateNumericValue(milliseconds: unknown): void {
    this.setValue(new Date(Number(milliseconds)));
  }

  [REFERRED](): RecordState {
    const { reference, type, name } = this[COLUMN];
    if (reference && type.kind !== 'array') return referredState(reference, this.#stored);
    throw new Error(`The field "${name}" is not a reference to one record.`);
  }

  [AS_VALUE](): ScriptValue {
    const { type, reference } = this[COLUMN];
    const { table } = this.#state;
    const text = this.toString();
    if (this.#stored === null) return '';
    if (type.kind === 'array') return { type: 'json', text, json: JSON.stringify(parseArrayText(this.#stored)) };
    if (this.#place === table.keyPlace) return { type: 'record', text, table: table.name };
    if (reference && reference.column === tableNamed(reference.table).primaryKey) {
      return { type: 'record', text, table: reference.table };
    }
    if (type.kind === 'datetime') return { type: 'moment', text };
    return NUMBER_KINDS.includes(type.kind) && !reference ? { type: 'number', text } : text;
  }
}

const OWN_METHODS = new Set(Object.getOwnPropertyNames(GlideElement.prototype));

/** Call it once strings have all of their methods. These work on anything that has `toString`. */
export function giveElementsTextMethods(): void {
  const { length: _, ...methods } = Object.getOwnPropertyDescriptors(String.prototype) as PropertyDescriptorMap;
  const fallback = refusingUnknown((name, element: GlideElement) => {
    const { reference } = element[COLUMN];
    return reference && !/[A-Z]/.test(name)
      ? noSuchField(tableNamed(reference.table), name)
      : lacking(`GlideElement.${name}`);
  });
  const length = {
    get(this: GlideElement) {
      return this.toString().length;
    },
  };
  Object.setPrototypeOf(Operand.prototype, Object.create(fallback, { ...methods, length }));
}

const referenceClass = withFields(
  GlideElement,
  {
    get: (element, place) => elementOf(element[REFERRED](), place),
    set(element) {
      throw new Error(`A field cannot be set through the reference "${element.getName()}". Use getRefRecord().`);
    },
  },
  (name) => OWN_METHODS.has(name),
);

export function elementOf(state: RecordState, place: number): GlideElement {
  const { reference } = state.table.columns[place];
  return new (reference ? referenceClass(tableNamed(reference.table)) : GlideElement)(state, place);
}

/** Follows dots, as in `manager.department.name`. */
export function elementAt(state: RecordState, field: string): GlideElement {
  const dot = state.table.places.has(field) ? -1 : field.indexOf('.');
  const element = elementOf(state, placeOf(state.table, dot < 0 ? field : field.slice(0, dot)));
  return dot < 0 ? element : elementAt(element[REFERRED](), field.slice(dot + 1));
}

export function displayValueOf(state: RecordState): string {
  const element = elementAt(state, state.table.displayColumn);
  // A display field that is itself a reference could lead round in a circle.
  return element[COLUMN].reference ? element.toString() : element.getDisplayValue();
}
