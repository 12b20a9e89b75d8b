import type { ISql } from 'postgres';
import { findColumn } from '@/lib/targets/find-table';
import { quoteName, type TargetTable, type Value } from '@/lib/targets/types';
import { parseArrayText, printArrayText } from '@/lib/targets/values/list-text';
import { type ReferringField, referrersSql, refersSql } from './referring-fields';
import type { DuplicatePair } from './types';

/** SQL for the records that refer to any of the records `$1`, which it calls `referred`. */
function referringSql(table: TargetTable, field: ReferringField): string {
  const key = findColumn(table, table.primaryKey);
  return `${referrersSql(field)} join ${table.sqlName} referred on ${refersSql(field, 'referred')}
    where referred.${quoteName(key.name)} in (select unnest($1::text[])::${key.sqlType})`;
}

/** A duplicate's own references to other duplicates do not matter: it is being retired. */
function apartFromSql(table: TargetTable, field: ReferringField): string {
  if (field.table !== table.name) return '';
  return `and not exists (select from unnest($1::text[]) id(text) where id.text = referrer.${quoteName(table.primaryKey)}::text)`;
}

export async function countReferences(
  sql: ISql,
  table: TargetTable,
  field: ReferringField,
  ids: string[],
): Promise<number> {
  const [{ count }] = await sql.unsafe(
    `select count(*)::int from ${referringSql(table, field)} ${apartFromSql(table, field)}`,
    [ids],
  );
  return count;
}

/** Which of these records something refers to through the field. */
export async function findReferred(
  sql: ISql,
  table: TargetTable,
  field: ReferringField,
  ids: string[],
): Promise<Set<string>> {
  const found = await sql.unsafe(
    `select distinct referred.${quoteName(table.primaryKey)}::text as id from ${referringSql(table, field)}`,
    [ids],
  );
  return new Set(found.map(({ id }) => id));
}

/** The ids of the records in `owner` that refer to any of these. */
export async function findReferrers(
  sql: ISql,
  table: TargetTable,
  field: ReferringField,
  owner: TargetTable,
  ids: string[],
): Promise<string[]> {
  const found = await sql.unsafe(
    `select distinct referrer.${quoteName(owner.primaryKey)}::text as id
     from ${referringSql(table, field)} ${apartFromSql(table, field)}`,
    [ids],
  );
  return found.map(({ id }) => id);
}

/** Turns a reference to a duplicate, or a list of them, into one to its original. */
export type Redirect = (value: Value, isList: boolean) => Value;

export function createRedirect(pairs: DuplicatePair[]): Redirect {
  const originals = new Map(pairs.map(({ recordId, originalId }) => [recordId, originalId]));
  const redirect = (id: Value) => (id === null ? null : (originals.get(id) ?? id));
  return (value, isList) => {
    const items = isList && value !== null ? parseArrayText(value) : null;
    if (!items) return redirect(value);
    return items.some((id) => redirect(id) !== id) ? printArrayText([...new Set(items.map(redirect))]) : value;
  };
}
