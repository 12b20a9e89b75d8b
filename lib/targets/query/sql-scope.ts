import { type Catalog, quoteName, type TargetTable, type Value } from '../types';
import type { FieldPath } from './field-path';

/** Gathers the joins and parameters of one statement on a table, which it calls `t`. */
export class SqlScope {
  readonly parameters: (Value | Value[])[] = [];
  /** Every table that the statement reads. */
  readonly tables: TargetTable[];
  private readonly joins = new Map<string, { alias: string; sql: string }>();

  constructor(
    readonly table: TargetTable,
    readonly catalog: Catalog,
  ) {
    this.tables = [table];
  }

  /** Sent as text, so that the driver leaves its spelling alone. */
  parameter(value: string | string[], sqlType: string): string {
    const list = Array.isArray(value) ? '[]' : '';
    return `$${this.parameters.push(value)}::text${list}::${sqlType}${list}`;
  }

  column([first, ...further]: FieldPath): string {
    let sql = `t.${quoteName(first.column.name)}`;
    let from = first.column;
    for (const { table, column } of further) {
      sql = `${this.join(sql, table, from.reference?.column ?? table.primaryKey)}.${quoteName(column.name)}`;
      from = column;
    }
    return sql;
  }

  /** Call it last, once every column has been asked for. */
  from(): string {
    return [`${this.table.sqlName} t`, ...[...this.joins.values()].map((join) => join.sql)].join(' ');
  }

  private join(referenceSql: string, table: TargetTable, key: string): string {
    const known = this.joins.get(referenceSql);
    if (known) return known.alias;
    const alias = `t${this.joins.size + 1}`;
    const sql = `left join ${table.sqlName} ${alias} on ${alias}.${quoteName(key)} = ${referenceSql}`;
    this.joins.set(referenceSql, { alias, sql });
    if (!this.tables.includes(table)) this.tables.push(table);
    return alias;
  }
}
