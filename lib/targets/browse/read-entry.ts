import { displayValues } from '../display-values';
import { cleanText } from '../key-text';
import type { Catalog, TargetColumn, Value } from '../types';
import { createValueReader } from '../values/reader';
import { isProblem, type Problem } from '../values/types';
import { referredKeys } from './records';

export const MANDATORY: Problem = { problem: 'Fill this in: it is mandatory.' };

/** Reads what a person typed or picked for a field, as an import would read it from a cell. */
export async function readEntry(column: TargetColumn, entry: string, catalog: Catalog): Promise<Value | Problem> {
  // A picked key or choice is stored already, spaces and all.
  const text = column.reference || column.choices ? entry : cleanText(entry);
  if (text === '') return column.mandatory ? MANDATORY : null;
  const value = createValueReader(column.type, { decimalSeparator: '.', timeZone: 'UTC' }, () => [text]).read(text);
  const refuse = (why: string, what = text): Problem => ({ problem: `“${what.slice(0, 60)}” ${why}` });
  // A reader's advice, after its first sentence, is about maps.
  if (isProblem(value)) return refuse(value.problem.replace(/(?<=\.) [A-Z].*$/, ''));
  if (column.choices && !column.choices.values.some((choice) => choice.value === value)) {
    return refuse('is not one of the choices.');
  }
  if (!column.reference) return value;
  const keys = referredKeys(column, value);
  const found = await displayValues(catalog[column.reference.table], keys, column.reference.column);
  const lost = keys.find((key) => !found.has(key));
  return lost === undefined ? value : refuse(`is not a record of ${column.reference.table}. Pick another.`, lost);
}
