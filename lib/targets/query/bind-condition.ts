import { RowgateError } from '@/lib/errors';
import type { Catalog, TargetTable } from '../types';
import { type Comparison, comparisonFor, TEXT_COMPARISON } from './comparison';
import { type FieldPath, lastColumn, resolveField } from './field-path';
import type { Condition } from './types';

export type Sign = '=' | '!=' | '<' | '<=' | '>' | '>=';

/** The few things that all operators come down to. But for `empty` and `always`, none holds of an empty field. */
export type Check =
  | { kind: 'always' }
  | { kind: 'empty' }
  | { kind: 'among'; keys: string[] }
  | { kind: 'within'; bounds: [Sign, string][] }
  | { kind: 'text'; where: 'start' | 'end' | 'anywhere'; key: string }
  | { kind: 'element'; key: string }
  | { kind: 'field'; sign: Sign; other: FieldPath };

export interface BoundCondition {
  path: FieldPath;
  comparison: Comparison;
  check: Check;
  negated: boolean;
}

const NEGATED = ['!=', 'NOT IN', 'NOT LIKE', 'NOTON', 'ISNOTEMPTY'];
const FIELD_SIGNS = {
  SAMEAS: '=',
  NSAMEAS: '!=',
  GT_FIELD: '>',
  LT_FIELD: '<',
  GT_OR_EQUALS_FIELD: '>=',
  LT_OR_EQUALS_FIELD: '<=',
} as const;

/** Checks a condition against the table and reads its values, once for both SQL and JavaScript. */
export function bindCondition(condition: Condition, table: TargetTable, catalog: Catalog): BoundCondition {
  const { field, operator, values } = condition;
  const path = resolveField(field, table, catalog);
  const column = lastColumn(path);
  const comparison = comparisonFor(column.type);
  const bound = (check: Check): BoundCondition => ({ path, comparison, check, negated: NEGATED.includes(operator) });
  const refuse = (why: string): never => {
    throw new RowgateError('invalid', `In the condition on "${field}", ${why}`);
  };
  const keyOf = (literal: string, by = comparison): string => {
    const key = by.keyOfLiteral(literal);
    return typeof key === 'string' ? key : refuse(`"${literal}" ${key.problem}`);
  };

  switch (operator) {
    case 'ANYTHING':
      return bound({ kind: 'always' });
    case 'ISEMPTY':
    case 'EMPTYSTRING':
    case 'ISNOTEMPTY':
      return bound({ kind: 'empty' });
    case '=':
    case '!=':
    case 'IN':
    case 'NOT IN': {
      const single = operator === '=' || operator === '!=';
      const meansEmpty = (value: string): boolean =>
        value.trim() === '' || (value === 'NULL' && comparison.family !== 'text');
      if (single && meansEmpty(values[0])) return bound({ kind: 'empty' });
      // An id that no record could have is simply not found, as with get('nonsense').
      const isId = column.reference !== null || column.name === path[path.length - 1].table.primaryKey;
      const possible = (value: string): boolean =>
        !isId || NEGATED.includes(operator) || typeof comparison.keyOfLiteral(value) === 'string';
      const keys = values
        .filter((value) => value.trim() !== '' && possible(value))
        .map((value) => keyOf(column.sqlType === 'inet' ? withMask(value.trim()) : value));
      return bound({ kind: 'among', keys });
    }
    case '<':
    case '<=':
    case '>':
    case '>=':
      return bound({ kind: 'within', bounds: [[operator, keyOf(values[0])]] });
    case 'BETWEEN':
      return bound(between(keyOf(values[0]), keyOf(values[1])));
    case 'ON':
    case 'NOTON': {
      if (comparison.family !== 'moment') refuse(`${operator} needs a date field.`);
      // ServiceNow writes a label, then the first and last moments.
      const [label, first, last] = values[0].split('@');
      if (last !== undefined) return bound(between(keyOf(first), keyOf(last)));
      const day = keyOf(label).slice(0, 10);
      return bound(between(keyOf(day), keyOf(`${day} 23:59:59.999999`)));
    }
    case 'LIKE':
    case 'NOT LIKE':
    case 'STARTSWITH':
    case 'ENDSWITH': {
      const key = keyOf(values[0], TEXT_COMPARISON);
      const where = operator === 'STARTSWITH' ? 'start' : operator === 'ENDSWITH' ? 'end' : 'anywhere';
      // Searched as text, the list {11} would contain the record 1.
      const asElement = column.type.kind === 'array' && where === 'anywhere';
      return bound(asElement ? { kind: 'element', key } : { kind: 'text', where, key });
    }
    default: {
      const other = resolveField(values[0].trim(), table, catalog);
      if (comparisonFor(lastColumn(other).type).family !== comparison.family) {
        refuse(`"${values[0]}" holds another type of value, so the two cannot be compared.`);
      }
      return bound({ kind: 'field', sign: FIELD_SIGNS[operator], other });
    }
  }
}

/** As text, a stored address always ends in its mask. */
function withMask(address: string): string {
  if (address.includes('/')) return address;
  return `${address}/${address.includes(':') ? 128 : 32}`;
}

function between(low: string, high: string): Check {
  return {
    kind: 'within',
    bounds: [
      ['>=', low],
      ['<=', high],
    ],
  };
}
