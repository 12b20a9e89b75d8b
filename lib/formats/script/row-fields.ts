// Runs inside QuickJS.
import type { ParsedRow, ScriptValue } from './wire';

const { stringify } = JSON;

function toValue(value: unknown): ScriptValue {
  if (typeof value === 'string') return value;
  if (value === null || value === undefined) return '';
  if (typeof value === 'bigint' || Number.isFinite(value)) return { type: 'number', text: String(value) };
  if (value instanceof Date && !Number.isNaN(value.getTime())) return { type: 'date', text: value.toISOString() };
  return Array.isArray(value) || isPlainObject(value) ? stringify(value) : String(value);
}

function isPlainObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

export function rowFields(row: object): ParsedRow['fields'] {
  return Object.entries(row).map(([label, value]) => [label, toValue(value)]);
}
