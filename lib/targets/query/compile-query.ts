import { containsPattern } from '@/db/contains-pattern';
import { quoteName } from '../types';
import { type BoundCondition, bindCondition } from './bind-condition';
import { comparisonFor, TEXT_COMPARISON } from './comparison';
import { type FieldPath, lastColumn, resolveField } from './field-path';
import type { SqlScope } from './sql-scope';
import type { Filter, Query } from './types';

/** The filters as one SQL condition, in brackets. */
export function whereSql(filters: Filter[], scope: SqlScope): string {
  const anyOf = (conditions: Filter[number]): string =>
    joined(
      conditions.map((condition) => conditionSql(bindCondition(condition, scope.table, scope.catalog), scope)),
      'or',
    );
  const alternatives = filters.map((filter) => joined(filter.map(anyOf), 'and'));
  return filters.length === 0 ? '(true)' : joined(alternatives, 'or');
}

/** Empty values come first, as in ServiceNow, and the primary key settles ties. */
export function orderSql(orderBy: Query['orderBy'], scope: SqlScope): string {
  const terms = orderBy.map(({ field, descending }) => {
    const path = resolveField(field, scope.table, scope.catalog);
    return `${orderedSql(path, scope)} ${descending ? 'desc nulls last' : 'nulls first'}`;
  });
  return [...terms, `t.${quoteName(scope.table.primaryKey)}`].join(', ');
}

function joined(parts: string[], word: 'and' | 'or'): string {
  return `(${parts.join(` ${word} `) || String(word === 'and')})`;
}

/** Text is ordered by code point, so that the database's locale has no say. */
function orderedSql(path: FieldPath, scope: SqlScope): string {
  const { family, keySql } = comparisonFor(lastColumn(path).type);
  return `${keySql(scope.column(path))}${family === 'text' ? ' collate "C"' : ''}`;
}

function filledSql(path: FieldPath, scope: SqlScope): string {
  const column = scope.column(path);
  const { type } = lastColumn(path);
  if (type.kind === 'array') return `cardinality(${column}) > 0`;
  return comparisonFor(type).family === 'text' ? `${TEXT_COMPARISON.keySql(column)} <> ''` : `${column} is not null`;
}

function conditionSql(bound: BoundCondition, scope: SqlScope): string {
  const { path, check, negated } = bound;
  if (check.kind === 'always') return 'true';
  const filled = filledSql(path, scope);
  if (check.kind === 'empty') return negated ? filled : `(${filled}) is not true`;
  // What equals or contains some text is not empty, and need not be folded a second time to show it.
  const impliesFilled = check.kind === 'among' || (check.kind === 'text' && check.key !== '');
  if (impliesFilled && !negated && lastColumn(path).type.kind !== 'array') return checkSql(bound, scope);
  return `(${filled} and ${negated ? 'not ' : ''}(${checkSql(bound, scope)}))`;
}

function checkSql({ path, comparison, check }: BoundCondition, scope: SqlScope): string {
  const column = scope.column(path);
  const parameter = (key: string): string => scope.parameter(key, comparison.parameterType([key]));
  switch (check.kind) {
    case 'among':
      if (check.keys.length === 1) return `${comparison.keySql(column)} = ${parameter(check.keys[0])}`;
      return `${comparison.keySql(column)} = any(${scope.parameter(check.keys, comparison.parameterType(check.keys))})`;
    case 'within':
      return check.bounds.map(([sign, key]) => `${orderedSql(path, scope)} ${sign} ${parameter(key)}`).join(' and ');
    case 'text': {
      const anywhere = containsPattern(check.key);
      const pattern = { start: anywhere.slice(1), end: anywhere.slice(0, -1), anywhere }[check.where];
      return `${TEXT_COMPARISON.keySql(column)} collate "C" like ${scope.parameter(pattern, 'text')}`;
    }
    case 'element':
      return `exists (select from unnest(${column}) as list(item) where ${TEXT_COMPARISON.keySql('list.item')} = ${parameter(check.key)})`;
    case 'field':
      return `${filledSql(check.other, scope)} and ${orderedSql(path, scope)} ${check.sign} ${orderedSql(check.other, scope)}`;
    default:
      return 'true';
  }
}
