import { foldKey } from '../key-text';
import type { Catalog, TargetColumn, TargetTable, Value } from '../types';
import { parseArrayText } from '../values/list-text';
import { type BoundCondition, bindCondition, type Sign } from './bind-condition';
import { comparisonFor } from './comparison';
import { type FieldPath, lastColumn } from './field-path';
import { SqlScope } from './sql-scope';
import type { Filter } from './types';

/** A dot-walked field. `sql` selects its value, given as `$1` the value of the record's column number `start`. */
export interface Walk {
  start: number;
  tables: TargetTable[];
  sql: string;
}

export type FollowWalk = (walk: Walk, from: string) => Value;
type RecordValues = readonly (Value | undefined)[];
type Read<T> = (values: RecordValues, follow: FollowWalk) => T;

export interface Matcher {
  /** What `matches` may ask `follow` for. */
  walks: Walk[];
  /** Takes a record's values in the order of its table's columns. */
  matches: Read<boolean>;
}

const HOLDS: Record<Sign, (order: number) => boolean> = {
  '=': (order) => order === 0,
  '!=': (order) => order !== 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

export function isEmptyValue(value: Value | undefined, column: TargetColumn): value is null | undefined {
  return value == null || value.trim() === '' || (column.type.kind === 'array' && value === '{}');
}

/** Judges a record that need not be saved yet, as `whereSql` would judge it in the table. */
export function createMatcher(filters: Filter[], table: TargetTable, catalog: Catalog): Matcher {
  const walks: Walk[] = [];
  const reader = (path: FieldPath): Read<Value> => {
    const start = table.columns.findIndex((column) => column.name === path[0].column.name);
    const walk = path.length > 1 ? walkOf(path, start, catalog) : null;
    if (walk) walks.push(walk);
    return (values, follow) => {
      const own = values[start] ?? null;
      const value = walk && own !== null ? follow(walk, own) : own;
      return isEmptyValue(value, lastColumn(path)) ? null : value;
    };
  };
  const tests = filters.map((filter) =>
    filter.map((any) => any.map((condition) => testOf(bindCondition(condition, table, catalog), reader))),
  );
  return {
    walks,
    matches: (values, follow) =>
      tests.length === 0 || tests.some((filter) => filter.every((any) => any.some((test) => test(values, follow)))),
  };
}

function walkOf([{ column }, ...further]: FieldPath, start: number, catalog: Catalog): Walk {
  const { table } = further[0];
  const key = table.columns.find((each) => each.name === column.reference?.column) as TargetColumn;
  const scope = new SqlScope(table, catalog);
  const selected = scope.column(further as FieldPath);
  const where = `${scope.column([{ table, column: key }])} = $1::text::${column.sqlType}`;
  return { start, tables: scope.tables, sql: `select ${selected}::text from ${scope.from()} where ${where}` };
}

function testOf(bound: BoundCondition, reader: (path: FieldPath) => Read<Value>): Read<boolean> {
  const { path, comparison, check, negated } = bound;
  if (check.kind === 'always') return () => true;
  const read = reader(path);
  if (check.kind === 'empty') return (values, follow) => (read(values, follow) === null) !== negated;
  if (check.kind === 'field') {
    const readOther = reader(check.other);
    const { keyOfStored } = comparisonFor(lastColumn(check.other).type);
    return (values, follow) => {
      const [own, other] = [read(values, follow), readOther(values, follow)];
      if (own === null || other === null) return false;
      return HOLDS[check.sign](comparison.compare(comparison.keyOfStored(own), keyOfStored(other)));
    };
  }
  const holds = (value: string): boolean => {
    const order = (key: string): number => comparison.compare(comparison.keyOfStored(value), key);
    if (check.kind === 'among') return check.keys.some((key) => order(key) === 0);
    if (check.kind === 'within') return check.bounds.every(([sign, key]) => HOLDS[sign](order(key)));
    if (check.kind === 'element')
      return (parseArrayText(value) ?? []).some((item) => item !== null && foldKey(item) === check.key);
    const text = foldKey(value);
    if (check.where === 'anywhere') return text.includes(check.key);
    return check.where === 'start' ? text.startsWith(check.key) : text.endsWith(check.key);
  };
  return (values, follow) => {
    const value = read(values, follow);
    return value !== null && holds(value) !== negated;
  };
}
