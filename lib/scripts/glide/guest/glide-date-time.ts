import { hostCaller } from '../../sandbox/guest/bridge';
import type { StandardHost } from '../standard-host';
import type { ScriptValue } from '../wire';
import { CALENDAR_METHODS } from './calendar-methods';
import { formatInstant } from './date-format';
import { DAY, GlideDuration, GlideTime } from './glide-duration';
import { AS_VALUE } from './script-value';
import { api } from './strict';
import { defineMethods, textOf } from './values';

const host = hostCaller<StandardHost>();

const timeOfDay = (instant: number) => ((instant % DAY) + DAY) % DAY;
const printed = (instant: number) =>
  Number.isNaN(instant) ? '' : new Date(instant).toISOString().slice(0, 19).replace('T', ' ');
const instantOf = (value: unknown) => new GlideDateTime(value ?? '').getNumericValue();

export function toLocal(instant: number): number {
  return Number.isNaN(instant) ? instant : instant + host('localOffset', instant);
}

export function fromLocal(wall: number): number {
  return Number.isNaN(wall) ? wall : wall - host('localOffset', wall - host('localOffset', wall));
}

/** An instant. Its value is in UTC, and its display value in the map's time zone. */
export class GlideDateTime {
  #instant = Date.now();
  /** Text that could not be read. It is passed on as it is, so that a field refuses it by name. */
  #unread = '';
  #problem: string | null = null;

  constructor(...given: unknown[]) {
    if (given.length > 0) this.setValue(given[0]);
  }

  static subtract(start: unknown, end: unknown): GlideDuration {
    return new GlideDuration(instantOf(end) - instantOf(start));
  }

  setValue(value: unknown): void {
    if (value instanceof GlideDateTime && value.isValid()) this.setNumericValue(value.#instant);
    else if (typeof value === 'number' || value instanceof Date) this.setNumericValue(value);
    else this.#read(value, null, 'UTC');
  }
  setValueUTC(text: unknown, format: unknown): void {
    this.#read(text, format, 'UTC');
  }
  setDisplayValue(text: unknown, format?: unknown): void {
    this.#read(text, format, 'local');
  }
  setDisplayValueInternal(text: unknown): void {
    this.setDisplayValue(text);
  }
  setNumericValue(milliseconds: unknown): void {
    this.#instant = Number(milliseconds);
  }
  isValid(): boolean {
    return !Number.isNaN(this.#instant);
  }
  getErrorMsg(): string | null {
    return this.isValid() ? null : this.#problem;
  }

  getNumericValue(): number {
    return this.#instant;
  }
  getValue(): string {
    return this.isValid() ? printed(this.#instant) : this.#unread;
  }
  toString(): string {
    return this.getValue();
  }
  toJSON(): string {
    return this.getValue();
  }
  getDisplayValue(): string {
    return this.isValid() ? printed(toLocal(this.#instant)) : this.#unread;
  }
  getDisplayValueInternal(): string {
    return this.getDisplayValue();
  }
  getTZOffset(): number {
    return toLocal(this.#instant) - this.#instant;
  }
  getDate(): GlideDate {
    return new GlideDate(this.isValid() ? this.#instant : this.#unread);
  }
  getLocalDate(): GlideDate {
    return new GlideDate(this.isValid() ? toLocal(this.#instant) : this.#unread);
  }
  getTime(): GlideTime {
    return new GlideTime(timeOfDay(this.#instant));
  }
  getLocalTime(): GlideTime {
    return new GlideTime(timeOfDay(toLocal(this.#instant)));
  }

  add(amount: unknown): void {
    this.setNumericValue(this.#instant + millisecondsOf(amount));
  }
  subtract(amount: unknown): void {
    this.add(-millisecondsOf(amount));
  }
  addSeconds(seconds: unknown): void {
    this.add(Number(seconds) * 1000);
  }

  compareTo(other: unknown): number {
    return Math.sign(this.#instant - instantOf(other));
  }
  equals(other: unknown): boolean {
    return this.compareTo(other) === 0;
  }
  before(other: unknown): boolean {
    return this.compareTo(other) < 0;
  }
  after(other: unknown): boolean {
    return this.compareTo(other) > 0;
  }
  onOrBefore(other: unknown): boolean {
    return this.compareTo(other) <= 0;
  }
  onOrAfter(other: unknown): boolean {
    return this.compareTo(other) >= 0;
  }

  [AS_VALUE](): ScriptValue {
    return this.isValid() ? { type: 'moment', text: this.getValue() } : this.#unread;
  }

  #read(value: unknown, format: unknown, zone: 'UTC' | 'local'): void {
    this.#unread = textOf(value).trim();
    const read = host('readMoment', this.#unread, format ? String(format) : null, zone);
    this.#problem = typeof read === 'string' ? read : null;
    this.setNumericValue(typeof read === 'string' ? Number.NaN : read);
  }
}

function millisecondsOf(amount: unknown): number {
  const milliseconds = amount instanceof GlideTime ? amount.getNumericValue() : Number(amount);
  if (Number.isNaN(milliseconds)) throw new Error(`“${amount}” is not an amount of time.`);
  return milliseconds;
}

/** A day, which no time zone moves. */
export class GlideDate extends GlideDateTime {
  constructor(...given: unknown[]) {
    super(given.length > 0 ? given[0] : toLocal(Date.now()));
  }
  setNumericValue(milliseconds: unknown): void {
    super.setNumericValue(Number(milliseconds) - timeOfDay(Number(milliseconds)));
  }
  setDisplayValue(text: unknown, format?: unknown): void {
    this.setValueUTC(text, format);
  }
  getValue(): string {
    return this.isValid() ? super.getValue().slice(0, 10) : super.getValue();
  }
  getDisplayValue(): string {
    return this.getValue();
  }
  getByFormat(pattern: unknown): string {
    return this.isValid() ? formatInstant(this.getNumericValue(), String(pattern)) : this.getValue();
  }
  [AS_VALUE](): ScriptValue {
    return this.isValid() ? { type: 'date', text: this.getValue() } : this.getValue();
  }
}

const asItIs = (instant: number) => instant;

/** Gives each calendar method a form for each of the suffixes, on clocks that `there` and `back` convert to and from. */
function addCalendarMethods(owner: GlideDateTime, suffixes: string[], there = asItIs, back = asItIs): void {
  for (const [name, apply] of Object.entries(CALENDAR_METHODS)) {
    function method(this: GlideDateTime, amount: unknown): number | undefined {
      const date = new Date(there(this.getNumericValue()));
      if (name.startsWith('get')) return apply(date, 0);
      this.setNumericValue(back(apply(date, millisecondsOf(amount))));
    }
    for (const suffix of suffixes) defineMethods(owner, { [name + suffix]: method });
  }
}

addCalendarMethods(GlideDateTime.prototype, ['UTC', 'NoTZ']);
addCalendarMethods(GlideDateTime.prototype, ['LocalTime', ''], toLocal, fromLocal);
addCalendarMethods(GlideDate.prototype, ['LocalTime', '']);
api('GlideDateTime', GlideDateTime.prototype);
