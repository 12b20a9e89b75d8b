import type { StoredRecord, Values } from '@/lib/targets/records/table-reader';
import type { Row } from '../row';
import { labelOf, quoted, valueFault } from './cell-reader';
import type { Field, Key, Step } from './step';

const LISTED_MATCHES = 20;

/** The lists of matches that have been gone through. A finder answers the same list until its members change. */
const named = new WeakSet<readonly StoredRecord[]>();

function isOpen(row: Row, field: Field): boolean {
  return row.openFields?.some(({ at }) => at === field.at) ?? false;
}

function isFaulty(row: Row, field: Field): boolean {
  return row.hasFaults && row.faults.some((fault) => fault.field === field.column.name || fault.field === undefined);
}

function isBlank(row: Row, field: Field): boolean {
  return !row.draft[field.index] && !isOpen(row, field);
}

function describe(row: Row, fields: Field[]): string {
  const shown = (field: Field) => {
    const input = row.inputs[field.at];
    return `${field.column.name} ${quoted(typeof input === 'string' ? input : (row.draft[field.index] ?? ''))}`;
  };
  return fields.map(shown).join(' and ');
}

/** Finds the row's record once its key fields are filled. Null is an insert, unless the row has gained a fault. */
export function matchRow(step: Step, row: Row): StoredRecord | null {
  const keyFields = step.scriptedId ? [step.scriptedId] : (step.key?.fields ?? []);
  const isUnreadable = () => keyFields.some((field) => isFaulty(row, field));
  if (isUnreadable()) return noteKeyless(step);
  const blanks = keyFields.filter((field) => isBlank(row, field) && row.key !== '-1');
  const isUsable = blanks.every((field) => field.map.coalesceEmpty && field !== step.scriptedId);
  let record: StoredRecord | null = null;
  if (isUsable && step.scriptedId) record = matchById(step, row, step.scriptedId);
  else if (isUsable && step.key) record = matchByKey(step, row, step.key);
  if (record && blanks.length) {
    row.flag(
      'matched_on_empty',
      `The record was matched on an empty ${blanks.map(({ names }) => names.field).join(' and ')}.`,
    );
  }
  if (!record && isUnreadable()) return noteKeyless(step);
  record ??= matchByFallback(step, row);
  if (!record && !isUsable) noteKeyless(step);
  if (!record && !isUsable && !step.map.insertOnEmptyKey) {
    for (const { names } of blanks) {
      const message = `${labelOf(names)} is blank, so the row has no ${names.field} to match on. Fill it in.`;
      row.faults.push({ state: 'skipped', reason: 'empty_key', ...names, message });
    }
  }
  return record;
}

export function noteKeyless({ missing }: Step): null {
  if (missing) missing.keylessRows++;
  return null;
}

function matchById(step: Step, row: Row, field: Field): StoredRecord | null {
  const id = row.draft[field.index];
  row.key = null;
  row.draft[field.index] = undefined;
  if (!id) return null;
  const record = step.run.workspace.read(step.table, id);
  const phrase = `is not the id of any ${step.table.name} record. Answer -1 to insert.`;
  if (!record) row.faults.push(valueFault(field.names, id, 'invalid_value', phrase));
  return record;
}

function matchByKey(step: Step, row: Row, key: Key): StoredRecord | null {
  // A reference that is yet to be made or linked is in no record's key, unless an earlier row left it waiting.
  const hasOpenPart = row.openFields !== null && key.fields.some((field) => isOpen(row, field));
  row.key = hasOpenPart ? null : key.finder.keyOf(row.draft);
  const records = row.key === null ? [] : key.finder.find(row.key);
  if (records.length) return pick(step, row, key, records);
  return (row.key !== null && matchByDefaults(step, row, key)) || step.links.findByWaitingKey(step, row);
}

/** A blank part of a key was inserted as its column's default, so that is how the same row finds its record again. */
function matchByDefaults(step: Step, row: Row, key: Key): StoredRecord | null {
  let values: Values | undefined;
  for (const { index, column } of key.fields) {
    if (row.draft[index] !== undefined || column.defaultSql === null || column.volatileDefault) continue;
    values ??= [...row.draft];
    values[index] = step.run.workspace.defaults.constant(column);
  }
  const records = values ? key.finder.find(key.finder.keyOf(values)) : [];
  return records.length ? pick(step, row, key, records) : null;
}

function matchByFallback(step: Step, row: Row): StoredRecord | null {
  for (const key of step.fallbackKeys) {
    const [field] = key.fields;
    const records = row.draft[field.index] ? key.finder.find(key.finder.keyOf(row.draft)) : [];
    if (!records.length) continue;
    row.matchedOn = [field.column.name];
    row.flag('fallback_match', `The key matched nothing; the record was matched on ${describe(row, key.fields)}.`);
    return pick(step, row, key, records);
  }
  return null;
}

function pick(step: Step, row: Row, { fields }: Key, records: readonly StoredRecord[]): StoredRecord {
  if (records.length === 1) return records[0];
  const [first, ...others] = records.slice(0, LISTED_MATCHES + 1).map(({ id }) => id);
  row.otherIds = others;
  if (step.missing && !named.has(records)) for (const { id } of records) step.missing.alsoNamed.add(id);
  named.add(records);
  const several = `${records.length} records have ${describe(row, fields)}`;
  const listed = `${others.join(', ')}${records.length > others.length + 1 ? ', …' : ''}`;
  if (step.map.multipleMatches === 'first') {
    row.flag('multiple_matches', `${several}. The first, ${first}, was used; the others are ${listed}.`);
  } else {
    const message = `${several}: ${first}, ${listed}. Merge them, or coalesce on a field that is unique.`;
    const [{ names, at }] = fields;
    const value = row.inputs[at];
    row.faults.push({
      state: 'skipped',
      reason: 'multiple_matches',
      ...names,
      value: typeof value === 'string' ? value : undefined,
      message,
    });
  }
  return records[0];
}
