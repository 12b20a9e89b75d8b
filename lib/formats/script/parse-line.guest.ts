// Runs inside QuickJS.
import { installStandardApi } from '@/lib/scripts/glide/guest/standard-api';
import { compile, scope, serve } from '@/lib/scripts/sandbox/guest/bridge';
import type { ParsedRow, ParseLineGuest, ScriptValue } from './wire';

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

let run: () => unknown;
let rows: object[] = [];
let isSkipped = false;

const result = {
  addRow(row: unknown) {
    if (typeof row !== 'object' || row === null || Array.isArray(row)) {
      throw new TypeError('result.addRow takes an object, such as { id: "E1" }.');
    }
    // A copy, because scripts fill one object again and again.
    rows.push({ ...row });
  },
  getRows: () => rows,
  setSkip(skip: unknown) {
    isSkipped = Boolean(skip);
  },
  getSkip: () => isSkipped,
};

installStandardApi();
serve<ParseLineGuest>({
  load(code) {
    run = compile({ name: 'Parsing script', code, shares: 'vars' });
  },
  parse(line, lineNumber) {
    rows = [];
    isSkipped = false;
    Object.assign(scope, { line, lineNumber, result });
    run();
    if (isSkipped) return [];
    return rows.map((row): ParsedRow['fields'] => Object.entries(row).map(([label, value]) => [label, toValue(value)]));
  },
});
