import { reserveConnection } from '@/db/connection';
import { ColumnList } from '@/lib/formats/column-list';
import { PLAIN_NUMBER } from '@/lib/formats/export-layout';
import type { Cell } from '@/lib/staging/types';
import { type RecordView, recordsSql } from '@/lib/targets/browse/page-records';
import { type Link, withLinks } from '@/lib/targets/browse/records';
import { SqlScope } from '@/lib/targets/query/sql-scope';
import type { Catalog, TargetColumn, TargetTable, Value } from '@/lib/targets/types';
import { printArrayText } from '@/lib/targets/values/list-text';
import type { ExportRow, ExportView } from './types';

const RECORDS_AT_A_TIME = 2000;

/** A table's records under its fields' names. */
export function recordsView(table: TargetTable, catalog: Catalog, view: RecordView): ExportView {
  const scope = new SqlScope(table, catalog);
  const query = recordsSql(scope, view);
  const list = new ColumnList();
  list.add(table.columns.map(({ name }) => name));
  async function* read(): AsyncIterable<ExportRow[]> {
    // A slow download keeps its cursor open, so it must not hold one of the connections that pages need.
    const sql = await reserveConnection();
    let number = 0;
    try {
      for await (const rows of sql.unsafe(query, scope.parameters).values().cursor(RECORDS_AT_A_TIME)) {
        yield (await withLinks(table, rows as unknown as Value[][], catalog)).map(({ values, links }) => ({
          number: ++number,
          about: [],
          cells: table.columns.map((column, index) => cellOf(column, values[index], links[index])),
        }));
      }
    } finally {
      sql.release();
    }
  }
  return { name: table.name, about: [], columns: list.columns, read };
}

/** A reference is written as its display value, which is what a map looks up unless told otherwise. */
function cellOf({ type, reference }: TargetColumn, value: Value, links: Link[]): Cell {
  if (value === null) return '';
  if (reference) return type.kind === 'array' ? printArrayText(links.map(({ text }) => text)) : links[0].text;
  const isNumber = ['integer', 'decimal', 'float'].includes(type.kind) && PLAIN_NUMBER.test(value);
  return isNumber ? { type: 'number', text: value } : value;
}
