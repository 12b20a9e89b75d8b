import { findColumn, findTable } from '@/lib/targets/find-table';
import { makeCondition } from '@/lib/targets/query/make-condition';
import { parseQuery } from '@/lib/targets/query/parse-query';
import type { SqlScope } from '@/lib/targets/query/sql-scope';
import type { Filter, Query } from '@/lib/targets/query/types';
import { type Catalog, quoteName, type TargetColumn, type TargetTable } from '@/lib/targets/types';
import type { RecordQuery } from './wire';

export interface ReadQuery {
  table: TargetTable;
  /** All must hold, so that an encoded query's `^NQ` never widens the conditions beside it. */
  parts: Filter[][];
  orderBy: Query['orderBy'];
  limit: number | null;
}

export function readQuery(query: RecordQuery, catalog: Catalog): ReadQuery {
  const table = findTable(catalog, query.table);
  const orderBy: Query['orderBy'] = [];
  const parts = query.where.map((part) => {
    if (typeof part !== 'string') return [[part.map((term) => makeCondition(...term))]];
    const encoded = parseQuery(part, table, catalog);
    orderBy.push(...encoded.orderBy);
    return encoded.filters;
  });
  return { table, parts, orderBy: [...orderBy, ...query.orderBy], limit: query.limit };
}

export function columnsSql(columns: TargetColumn[]): string {
  return columns.map(({ name }) => `t.${quoteName(name)}::text`).join(', ');
}

export function keyColumn(table: TargetTable): TargetColumn {
  return findColumn(table, table.primaryKey);
}

export function amongIdsSql(ids: string[], scope: SqlScope): string {
  const key = keyColumn(scope.table);
  return `t.${quoteName(key.name)} = any(${scope.parameter(ids, key.sqlType)})`;
}

/** The limit comes from a script, so it is made a whole number here. */
export function limitSql(limit: number | null, most: number): string {
  return `limit ${Math.max(0, Math.min(Math.trunc(Number(limit ?? most)) || 0, most))}`;
}
