import type { Pending } from '@/lib/targets/records/session';
import type { Values } from '@/lib/targets/records/table-reader';
import type { Row } from '../row';
import { itemsOf } from './lookup';
import type { Key, Step } from './step';

/**
 * Reads in a few queries what deciding these rows will need, and spots the rows that a scan's fingerprints
 * show to be unchanged. Nothing here decides a row: whatever it misses is read when that row's turn comes.
 * The last query is left under way, for the caller to wait for.
 */
export function lookAhead(step: Step, rows: Row[]): Pending<void> | undefined {
  step.run.workspace.startBatch();
  for (const { reference, column, at } of step.fields) {
    if (!reference) continue;
    const texts = new Set<string>();
    for (const { inputs } of rows) {
      const input = inputs[at];
      if (typeof input === 'string') texts.add(input);
    }
    reference.prefetch(
      [...texts].map((text) => itemsOf(column, text)).flatMap((items) => (Array.isArray(items) ? items : [])),
    );
  }
  const values: Values = new Array(step.table.columns.length).fill(undefined);
  let unmatched = rows;
  const keys = step.key ? [step.key, ...step.fallbackKeys] : step.fallbackKeys;
  for (const key of keys) {
    const mayCompare = key === step.key && !step.scripts && key.finder.keyTable() !== null;
    const wanted: string[] = [];
    for (const row of unmatched) {
      row.key = null;
      if (!guessValues(key.fields, row, values)) continue;
      // Nothing is looked up by a blank, which most of a table's records may have.
      if (hasUnusableBlank(key, values)) continue;
      row.key = key.finder.keyOf(values);
      if (mayCompare) row.unchangedId = findUnchanged(step, key, row, values);
      if (row.unchangedId === null) wanted.push(row.key);
    }
    const records = key.finder.startPrefetch(wanted);
    if (key === keys.at(-1)) return records;
    records.wait();
    unmatched = unmatched.filter((row) => row.unchangedId === null && !key.finder.peek(row.key ?? '')?.length);
  }
}

function hasUnusableBlank({ fields }: Key, values: Values): boolean {
  for (const { index, map } of fields) if (!values[index] && !map.coalesceEmpty) return true;
  return false;
}

/** Fills in the values that the fields are likely to get. False if some field's cannot be told yet. */
function guessValues(fields: Step['fields'], row: Row, values: Values): boolean {
  for (const { at, index, cell, column, lookup, reference } of fields) {
    const input = row.inputs[at];
    if (cell < 0 || (typeof input === 'object' && input !== null)) return false;
    if (!input || !lookup) values[index] = input;
    else {
      const value = column.type.kind === 'array' ? undefined : reference ? reference.peek(input) : lookup.find(input);
      if (typeof value !== 'string') return false;
      values[index] = value;
    }
  }
  return true;
}

function findUnchanged(step: Step, key: Key, row: Row, values: Values): string | null {
  const { columns, positional } = step.run.job.set;
  if (positional && row.cells.length !== columns.length) return null;
  for (const { index } of key.fields) if (!values[index]) return null;
  return guessValues(step.fields, row, values) ? key.finder.findUnchanged(row.key as string, values) : null;
}

/** Whether no row since `lookAhead` has touched the record, or what the row refers to. If so, the record is seen. */
export function isStillUnchanged(step: Step, row: Row): boolean {
  if (!step.key?.finder.isUntouched(row.key as string) || step.missing?.isAbsent(row.unchangedId as string))
    return false;
  for (const { reference, at } of step.fields) {
    const input = reference && row.inputs[at];
    if (reference && typeof input === 'string' && !reference.isUntouched(input)) return false;
  }
  return step.seen.add(row.unchangedId as string);
}
