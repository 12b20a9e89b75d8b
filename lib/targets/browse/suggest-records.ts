import { RowgateError } from '@/lib/errors';
import { loadCatalog } from '../catalog';
import { displayTextSql } from '../display-values';
import { findColumn, findTable } from '../find-table';
import { foldKey } from '../key-text';
import { TEXT_COMPARISON } from '../query/comparison';
import { SqlScope } from '../query/sql-scope';
import { quoteName } from '../types';
import type { Link } from './records';
import { containsSql, selectInTime } from './search';

const SUGGESTIONS = 20;

/** Records that a reference field could point at, those named exactly `search` first. */
export async function suggestRecords(tableName: string, fieldName: string, search: string): Promise<Link[]> {
  const catalog = await loadCatalog();
  const { reference } = findColumn(findTable(catalog, tableName), fieldName);
  if (!reference) throw new RowgateError('invalid', `${fieldName} is not a reference field.`);
  const table = catalog[reference.table];
  const scope = new SqlScope(table, catalog);
  const key = `t.${quoteName(reference.column)}`;
  const some = (where: string): string =>
    `(select ${key}::text, t.${quoteName(table.primaryKey)}::text, ${displayTextSql(table)}
      from ${table.sqlName} t where ${key} is not null and ${where} limit ${SUGGESTIONS})`;
  const exactly = `${TEXT_COMPARISON.keySql(`t.${quoteName(table.displayColumn)}`)} = ${scope.parameter(foldKey(search), 'text')}`;
  const partly = containsSql(displayTextSql(table), search, scope);
  const rows = await selectInTime(
    `${some(search ? exactly : `false and ${exactly}`)} union all ${some(partly)}`,
    scope,
  );
  const links = new Map((rows as string[][]).map(([key, id, text]) => [key, { key, id, text }]));
  const rank = ({ text }: Link): number => Number(foldKey(text) !== foldKey(search));
  return [...links.values()]
    .sort((a, b) => rank(a) - rank(b) || a.text.localeCompare(b.text, 'en'))
    .slice(0, SUGGESTIONS);
}
