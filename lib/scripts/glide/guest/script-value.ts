import type { ScriptValue } from '../wire';

/** The method by which a field, a record or a date says what it gives to another field. */
export const AS_VALUE = Symbol('asValue');

export interface Assignable {
  [AS_VALUE](): ScriptValue;
}

export function scriptValue(value: unknown): ScriptValue {
  if (typeof value === 'string') return value;
  if (value === null || value === undefined) return '';
  if (typeof value === 'bigint') return { type: 'number', text: String(value) };
  if (typeof value === 'number') {
    if (!Number.isFinite(value))
      throw new Error(`The value is ${value}, which no field can hold. Check the arithmetic.`);
    // Fifteen digits drop binary noise, as in 0.1 + 0.2.
    return { type: 'number', text: String(Number.isInteger(value) ? value : Number(value.toPrecision(15))) };
  }
  if (typeof value === 'function') throw new Error('The value is a function. Add () to call it.');
  if (typeof value !== 'object') return String(value);
  if (AS_VALUE in value) return (value as Assignable)[AS_VALUE]();
  if (value instanceof Date)
    return {
      type: 'moment',
      text: value
        .toISOString()
        .replace('T', ' ')
        .replace(/(\.000)?Z/, ''),
    };
  const isPlain = value.toString === Object.prototype.toString;
  if (!isPlain && !Array.isArray(value)) return String(value);
  const json = JSON.stringify(value);
  return { type: 'json', json, text: isPlain ? json : String(value) };
}

/** A value as a query compares it. */
export function queryValue(value: unknown): string | string[] {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return value.map((item) => String(queryValue(item)));
  const given = scriptValue(value);
  return typeof given === 'string' ? given : given.text;
}
