import type { Sql } from 'postgres';
import { rawSql } from '@/db/connection';
import { CATALOG_QUERY, type CatalogColumn, type CatalogRow } from './catalog-query';
import { domainIsNotNull, valueTypeOf } from './column-type';
import { labelOf, tableName } from './table-names';
import { type Catalog, quoteName, quoteText, type TargetColumn, type TargetTable } from './types';

const USUAL_DISPLAY_COLUMNS = ['name', 'display_name', 'full_name', 'number', 'title', 'label'];

/** The registered tables and those they refer to, as the database has them now. */
export async function loadCatalog(sql: Pick<Sql, 'unsafe'> = rawSql()): Promise<Catalog> {
  const rows = await sql.unsafe<CatalogRow[]>(CATALOG_QUERY, [], { prepare: true });
  const foreignKeys = rows.flatMap((row) => row.columns.flatMap((column) => column.foreignKeys ?? []));
  const keyed = rows.flatMap((row): KeyedRow[] => {
    // A table that is referred to need not have a primary key: the unique column referred to serves.
    const primaryKey =
      row.columns.find((column) => column.primary)?.name ?? foreignKeys.find((key) => key.oid === row.oid)?.column;
    return primaryKey === undefined ? [] : [{ ...row, name: tableName(row.schema, row.table), primaryKey }];
  });
  return Object.fromEntries(keyed.map((row) => [row.name, toTable(row, keyed)]));
}

type KeyedRow = CatalogRow & { name: string; primaryKey: string };

function toTable(row: KeyedRow, all: KeyedRow[]): TargetTable {
  const columns = row.columns.map((column) => toColumn(column, all));
  return {
    name: row.name,
    label: row.label ?? labelOf(row.table),
    sqlName: `${quoteName(row.schema)}.${quoteName(row.table)}`,
    oid: row.oid,
    registrationId: row.registrationId,
    primaryKey: row.primaryKey,
    displayColumn: displayColumnOf(row, columns),
    columns,
    hasTriggers: row.hasTriggers,
    policies: row.policies,
  };
}

function displayColumnOf(row: KeyedRow, columns: TargetColumn[]): string {
  const texts = columns.filter(
    (column) => column.type.kind === 'text' && !column.reference && column.name !== 'sys_id',
  );
  const candidates = [
    columns.find((column) => column.name === row.displayColumn),
    ...USUAL_DISPLAY_COLUMNS.map((name) => columns.find((column) => column.name.toLowerCase() === name)),
    texts.find((column) => column.unique && column.name !== row.primaryKey),
    texts[0],
  ];
  return candidates.find(Boolean)?.name ?? row.primaryKey;
}

function toColumn(column: CatalogColumn, all: KeyedRow[]): TargetColumn {
  const type = valueTypeOf(column.layers, column.typmod);
  const identitySql = column.identity && column.sequence ? `nextval(${quoteText(column.sequence)}::regclass)` : null;
  const defaultSql = column.computed ? null : (identitySql ?? column.defaultSql);
  const notNull = column.notNull || domainIsNotNull(column.layers);
  const labels = column.layers.at(-1)?.labels ?? [];
  const enumChoices = { listId: null, values: labels.map((value) => ({ value, label: value })) };
  return {
    name: column.name,
    type,
    sqlType: column.sqlType,
    notNull,
    mandatory: notNull || column.mandatory,
    defaultSql,
    volatileDefault: defaultSql !== null && (identitySql !== null || column.volatileDefault),
    sequence: column.sequence,
    generated: column.computed ? 'computed' : column.identity === 'a' ? 'identity' : null,
    unique: column.unique,
    indexed: { plain: column.plainIndex, folded: column.foldedIndex },
    reference: referenceOf(column, type.kind === 'array', all),
    choices: type.kind === 'enum' ? enumChoices : type.kind === 'text' ? column.choiceList : null,
    protected: column.protected,
  };
}

function referenceOf(column: CatalogColumn, isArray: boolean, all: KeyedRow[]): TargetColumn['reference'] {
  if (isArray) {
    const listed = all.find((row) => row.registrationId !== null && row.registrationId === column.listOfTableId);
    return listed ? { table: listed.name, column: listed.primaryKey } : null;
  }
  const key = column.foreignKeys?.[0];
  const referred = key && all.find((row) => row.oid === key.oid);
  return referred ? { table: referred.name, column: key.column } : null;
}
