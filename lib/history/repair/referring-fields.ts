import type { ISql } from 'postgres';
import { tableName, usersSchemaSql } from '@/lib/targets/table-names';
import { type Catalog, quoteName, type TargetTable } from '@/lib/targets/types';

/** A foreign key to a table, or a list of references to it, in any table of the database. */
export interface ReferringField {
  /** Such as `incident.caller_id`. */
  id: string;
  table: string;
  sqlName: string;
  columns: string[];
  /** The columns that they point at. */
  referred: string[];
  isList: boolean;
  /** Why its references cannot be pointed at another record, if they cannot. */
  fixedBecause: string | null;
}

const namesSql = (table: string, numbers: string) =>
  `array(select attname::text from unnest(${numbers}) with ordinality n(number, place)
    join pg_attribute on attrelid = ${table} and attnum = number order by place)`;

export async function listReferringFields(sql: ISql, table: TargetTable, catalog: Catalog): Promise<ReferringField[]> {
  const keys = await sql.unsafe<{ schema: string; name: string; columns: string[]; referred: string[] }[]>(
    `select distinct nspname as schema, relname as name,
       ${namesSql('conrelid', 'conkey')} as columns, ${namesSql('confrelid', 'confkey')} as referred
     from pg_constraint join pg_class c on c.oid = conrelid join pg_namespace s on s.oid = relnamespace
     where contype = 'f' and confrelid = ${table.oid} and conparentid = 0 and ${usersSchemaSql('nspname')}
       and has_table_privilege(c.oid, 'select') order by 1, 2, 3`,
  );
  const foreignKeys = keys.map(({ schema, name, columns, referred }) => {
    const sqlName = `${quoteName(schema)}.${quoteName(name)}`;
    return { table: tableName(schema, name), sqlName, columns, referred, isList: false };
  });
  const lists = Object.values(catalog).flatMap(({ name, sqlName, columns }) =>
    columns
      .filter(({ type, reference }) => type.kind === 'array' && reference?.table === table.name)
      .map((column) => ({ table: name, sqlName, columns: [column.name], referred: [table.primaryKey], isList: true })),
  );
  return [...foreignKeys, ...lists].map((field) => ({
    ...field,
    id: `${field.table}.${field.columns.join('+')}`,
    fixedBecause: whyFixed(field, table, catalog),
  }));
}

function whyFixed(
  { table, columns, referred }: Pick<ReferringField, 'table' | 'columns' | 'referred'>,
  { primaryKey }: TargetTable,
  catalog: Catalog,
): string | null {
  const owner = Object.hasOwn(catalog, table) ? catalog[table] : undefined;
  if (columns.length > 1 || referred[0] !== primaryKey)
    return `It refers by ${referred.join(' and ')}. Only a reference to the primary key can be moved.`;
  if (!owner?.registrationId)
    return `Register ${table} under Tables to move these. Rowgate writes only to registered tables.`;
  const column = owner.columns.find(({ name }) => name === columns[0]);
  if (columns[0] === owner.primaryKey) return 'The field is its table’s primary key.';
  return column?.protected || column?.generated ? 'The field is protected or computed.' : null;
}

/** The condition that the record `referrer` points at the record `record`. Select from `referrersSql`. */
export function refersSql({ columns, referred, isList }: ReferringField, record: string): string {
  if (isList) return `item::text = ${record}.${quoteName(referred[0])}::text`;
  return columns.map((name, at) => `referrer.${quoteName(name)} = ${record}.${quoteName(referred[at])}`).join(' and ');
}

/** The referring table as `referrer`, with a row for each `item` of a list. */
export function referrersSql({ sqlName, columns, isList }: ReferringField): string {
  return `${sqlName} referrer${isList ? ` cross join unnest(referrer.${quoteName(columns[0])}) item` : ''}`;
}
