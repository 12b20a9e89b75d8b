import { cellText } from '@/lib/staging/types';
import { cleanText } from '@/lib/targets/key-text';
import { createValueReader } from '@/lib/targets/values/reader';
import { isProblem } from '@/lib/targets/values/types';
import type { FieldInput, OpenField, Row } from '../row';
import { labelOf, quoted, valueFault } from './cell-reader';
import { type Lookup, type Miss, resolve } from './lookup';
import type { Field, Step } from './step';

/** The only text that a script's answer may give as an id: anything else could as well be a name. */
const UNMISTAKABLE_ID = /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i;

export function readBatch(step: Step, rows: Row[]): void {
  for (const { cell, values, lookup } of step.fields) {
    if (cell < 0 || lookup) continue;
    values.prefetch?.(rows.map(({ cells }) => cleanText(cellText(cells[cell]))).filter(Boolean));
  }
  for (const row of rows) readInputs(step, row);
}

function readInputs(step: Step, row: Row): void {
  const { fields } = step;
  const inputs: FieldInput[] = new Array(fields.length);
  for (let at = 0; at < fields.length; at++) {
    const { cell, read } = fields[at];
    inputs[at] = cell < 0 ? undefined : read(row.cells[cell]);
  }
  row.inputs = inputs;
}

function readChangedCells(step: Step, row: Row, places: number[]): void {
  for (const { at, cell, readChanged } of step.fields) {
    if (places.includes(cell)) row.inputs[at] = readChanged(row.cells[cell]);
  }
  row.changedCells = null;
}

/** Puts each field's value in the row's draft, or notes why it has none. */
export function fillFields(step: Step, row: Row, fields: Field[]): void {
  for (const field of fields) {
    if (row.changedCells) readChangedCells(step, row, row.changedCells);
    const input = field.cell < 0 ? runScript(step, row, field) : row.inputs[field.at];
    if (input === undefined) continue;
    if (input !== null && typeof input === 'object') row.faults.push(input);
    else if (input === null || !field.lookup) row.draft[field.index] = input;
    else lookUp(row, field, field.lookup, input);
  }
}

function runScript(step: Step, row: Row, field: Field): FieldInput {
  const answer = step.scripts?.field(field.at, row);
  const isId = typeof answer === 'object' && 'recordId' in answer;
  const cell = isId ? answer.recordId : answer;
  if (field === step.scriptedId && cellText(cell).trim() === '-1') {
    row.key = '-1';
    return undefined;
  }
  if (field.reference && field.column.type.kind !== 'array' && (isId || UNMISTAKABLE_ID.test(cellText(cell)))) {
    const value = referenceTo(step, field, cellText(cell));
    if (value !== undefined) {
      row.draft[field.index] = value;
      return undefined;
    }
    if (isId && cell) {
      const phrase = `is not the id of any ${field.reference.spec.table.name} record. Correct the script.`;
      return valueFault(field.names, cellText(cell), 'unknown_reference', phrase);
    }
  }
  return field.read(cell);
}

function referenceTo(step: Step, { reference }: Field, id: string): string | undefined {
  if (!reference || !id) return undefined;
  const { table, valueIndex, finder } = reference.spec;
  const { type } = table.columns[finder.reader.idIndex];
  const value = createValueReader(type, { timeZone: 'UTC' }, () => []).read(id);
  return isProblem(value) ? undefined : (step.run.workspace.read(table, value)?.values[valueIndex] ?? undefined);
}

function lookUp(row: Row, field: Field, lookup: Lookup, text: string): void {
  const found = resolve(lookup, field.column, text);
  if (typeof found === 'string') row.draft[field.index] = found;
  else if (isProblem(found)) row.faults.push(valueFault(field.names, text, 'invalid_value', found.problem));
  else handleMisses(row, field, lookup, text, found);
}

function handleMisses(row: Row, field: Field, lookup: Lookup, text: string, misses: Miss[]): void {
  // Without its key, a row would be matched or inserted as some other record.
  const choiceAction = field.map.coalesce && field.map.choiceAction === 'ignore' ? 'reject' : field.map.choiceAction;
  const unknown = misses.filter((miss) => miss.matches || !lookup.isSupplied(miss.text));
  const rejected = unknown.filter((miss) => miss.matches || choiceAction === 'reject');
  if (rejected.length) {
    for (const miss of rejected) {
      const { reason, phrase } = lookup.explain(miss);
      row.faults.push(valueFault(field.names, miss.text, reason, phrase));
    }
  } else if (unknown.length && choiceAction === 'ignore') {
    flagIgnored(row, field, unknown[0].text);
  } else {
    // A field map overrules what onBefore has set, whether its record is there yet or not.
    row.draft[field.index] = undefined;
    const toCreate = unknown.map((miss) => miss.text);
    row.openFields ??= [];
    row.openFields.push({ at: field.at, text, toCreate, waits: unknown.length < misses.length });
  }
}

function flagIgnored(row: Row, { names }: Field, text: string): void {
  row.flag('value_ignored', `${labelOf(names)}: ${quoted(text)} is unknown, so ${names.field} was left as it was.`);
}

/** Makes the records and choices that a sound row needs. Afterwards only the fields that wait are open. */
export function createUnknown(step: Step, row: Row): void {
  const open = row.openFields ?? [];
  row.openFields = open.filter((each) => !row.hasFaults && createFor(step, row, each) && each.waits);
}

function createFor(step: Step, row: Row, { at, text, toCreate, waits }: OpenField): boolean {
  const field = step.fields[at];
  const { names, column } = field;
  const lookup = field.lookup as Lookup;
  for (const item of toCreate) {
    // Another field of this row may have made it just now.
    if (typeof lookup.find(item) === 'string') continue;
    const verdict = step.scripts?.beforeCreate(row, lookup.kind, column.name, item) ?? 'create';
    if (verdict === 'ignore' && !field.map.coalesce) flagIgnored(row, field, item);
    else if (verdict !== 'create' && !row.hasFaults) {
      const { reason } = lookup.explain({ text: item, matches: 0 });
      row.faults.push(valueFault(names, item, reason, 'is unknown, and a script refused to have it made.'));
    }
    if (verdict !== 'create' || row.hasFaults) return false;
    step.run.workspace.beginTentative();
    const refusal = lookup.create(item, { step: step.index, row: row.row, cause: 'foreign_insert' });
    if (refusal) {
      const fault = valueFault(
        names,
        item,
        'invalid_value',
        isProblem(refusal) ? refusal.problem : `could not be made. ${refusal.message}`,
      );
      row.faults.push(isProblem(refusal) ? fault : { ...fault, reason: refusal.reason });
      return false;
    }
    const made = field.reference ? `a new ${field.reference.spec.table.name} record` : 'a new choice';
    row.flag('foreign_insert', `${labelOf(names)}: ${quoted(item)} was unknown, and is now ${made}.`);
  }
  if (waits) return true;
  const found = resolve(lookup, column, text);
  if (typeof found === 'string') row.draft[field.index] = found;
  else
    row.faults.push(
      valueFault(
        names,
        text,
        'unknown_reference',
        'was made, but a rule or trigger changed it, so it is still unknown.',
      ),
    );
  return true;
}
