import { comparisonFor } from '../query/comparison';
import { whereSql } from '../query/compile-query';
import { type FieldPath, lastColumn, resolveField } from '../query/field-path';
import { SqlScope } from '../query/sql-scope';
import type { Filter } from '../query/types';
import { type Catalog, quoteName, type TargetColumn, type TargetTable } from '../types';
import { columnsAsText, type ShownRecord, withLinks } from './records';
import { containsSql, selectInTime } from './search';

const LONGEST_SHOWN = 300;

export interface RecordView {
  /** Text to look for in the records' own fields. */
  q?: string;
  filters?: Filter[];
  sort?: string | null;
  desc?: boolean;
}

export interface RecordPageRequest extends RecordView {
  offset: number;
  limit: number;
  timeLimitMs?: number;
}

export interface RecordPage {
  records: ShownRecord[];
  hasMore: boolean;
}

/** One page of a table. It reads one record more than asked, in place of counting. */
export async function pageRecords(
  table: TargetTable,
  catalog: Catalog,
  request: RecordPageRequest,
): Promise<RecordPage> {
  const { offset, limit, timeLimitMs } = request;
  const scope = new SqlScope(table, catalog);
  const rows = await selectInTime(
    recordsSql(scope, request, `limit ${limit + 1} offset ${offset}`),
    scope,
    timeLimitMs,
  );
  const records = await withLinks(table, rows.slice(0, limit), catalog);
  for (const record of records) record.values = record.values.map((value) => value && shortened(value));
  return { records, hasMore: rows.length > limit };
}

/** The query for a view's records, each column as text. */
export function recordsSql(scope: SqlScope, { q, filters = [], sort, desc }: RecordView, range = ''): string {
  const { table } = scope;
  const where = [whereSql(filters, scope), ...(q ? [containsSql(searchedSql(table, q), q, scope)] : [])];
  const sorted = table.columns.find((column) => column.name === sort && sort !== table.primaryKey);
  const order = [...(sorted ? [sortKeySql(sorted, scope)] : []), `t.${quoteName(table.primaryKey)}`];
  return `select ${columnsAsText(table)} from (
       select t.* from ${scope.from()} where ${where.join(' and ')}
       order by ${order.map((key) => (desc ? `${key} desc` : key)).join(', ')} ${range}) t`;
}

function shortened(value: string): string {
  return value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN).toWellFormed()}…` : value;
}

function searchedSql(table: TargetTable, search: string): string {
  const couldBeNumber = /^[\d\s.:+-]+$/.test(search);
  const searched = table.columns.filter(({ type, reference }) => {
    if (type.kind === 'boolean' || (reference && type.kind !== 'text')) return false;
    return couldBeNumber || !['integer', 'decimal', 'float', 'date', 'datetime', 'time'].includes(type.kind);
  });
  // An array, because a function takes at most 100 arguments.
  const texts = searched.map((column) => `t.${quoteName(column.name)}::text collate "C"`);
  return `array_to_string(array[${texts.join(', ')}]::text[], E'\\x1f')`;
}

/** A reference sorts by what is shown for it. */
function sortKeySql(column: TargetColumn, scope: SqlScope): string {
  const path: FieldPath = [{ table: scope.table, column }];
  if (column.reference && column.type.kind !== 'array') {
    const referred = scope.catalog[column.reference.table];
    path.push(...resolveField(referred.displayColumn, referred, scope.catalog));
  }
  const { type, indexed } = lastColumn(path);
  const { family, keySql } = comparisonFor(type);
  // Without an index to serve it, folding every value is too slow for a large table.
  return family === 'text' && !indexed.folded ? `lower(${scope.column(path)}::text)` : keySql(scope.column(path));
}
