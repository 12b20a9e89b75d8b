// Runs inside QuickJS.
import { installStandardApi } from '@/lib/scripts/glide/guest/standard-api';
import { compile, scope, serve } from '@/lib/scripts/sandbox/guest/bridge';
import { rowFields } from './row-fields';
import type { ParseLineGuest } from './wire';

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
    return rows.map(rowFields);
  },
});
