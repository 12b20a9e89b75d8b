import { RowgateError } from '@/lib/errors';
import { type Condition, OPERATORS, type Operator } from './types';

const OTHER_SPELLINGS = new Map<string, Operator>([
  ['CONTAINS', 'LIKE'],
  ['DOES NOT CONTAIN', 'NOT LIKE'],
  ['DOESNOTCONTAIN', 'NOT LIKE'],
  ['NOTLIKE', 'NOT LIKE'],
  ['NOTIN', 'NOT IN'],
]);

export const OPERATOR_SPELLINGS = [...Object.keys(OPERATORS), ...OTHER_SPELLINGS.keys()];

export function unknownOperator(operator: string): RowgateError {
  const known = Object.keys(OPERATORS).join(', ');
  return new RowgateError('invalid', `Rowgate has no query operator "${operator}". Use one of ${known}.`);
}

/** A condition as `addQuery` takes it: a list may be text with commas, and a range `low@high`. */
export function makeCondition(field: string, spelling: string, value: string | string[] = ''): Condition {
  const upper = spelling.trim().toUpperCase();
  const named = Object.hasOwn(OPERATORS, upper) ? (upper as Operator) : OTHER_SPELLINGS.get(upper);
  if (!named) throw unknownOperator(spelling);
  const listed = named === '=' ? 'IN' : named === '!=' ? 'NOT IN' : named;
  const operator = Array.isArray(value) ? listed : named;
  const takes = OPERATORS[operator];
  if (takes === 'none') return { field, operator, values: [] };
  const values = Array.isArray(value) ? value : splitValues(value, takes);
  if (takes !== 'list' && values.length !== (takes === 'two' ? 2 : 1)) {
    const wanted = takes === 'two' ? 'two values, as in 1@5' : 'one value';
    throw new RowgateError('invalid', `${operator} on "${field}" takes ${wanted}.`);
  }
  return { field, operator, values };
}

function splitValues(text: string, takes: string): string[] {
  if (takes === 'two') return text.split('@');
  // A comma within brackets belongs to a call such as gs.dateGenerate('2024-01-31','start').
  if (takes === 'list') return text.match(/javascript:[^)]*\)|[^,]+/g) ?? [];
  return [text];
}
