import { db } from '@/db/connection';
import { targetTables } from '@/db/schema/targets';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { type DatabaseTable, listDatabaseTables } from './database-tables';
import { labelOf, tableHref } from './table-names';

/** Lets maps and scripts reach a table of the database. Answers the name that the catalog gives it. */
export async function registerTable(name: string, actor: Actor): Promise<string> {
  const tables = await listDatabaseTables();
  const found = tables.find((table) => table.name === name || `${table.schema}.${table.table}` === name);
  if (!found) throw new RowgateError('not_found', noSuchTable(name, tables));
  if (found.obstacle) throw new RowgateError('invalid', found.obstacle);
  if (found.registered) return found.name;
  await db().transaction(async (tx) => {
    const added = await tx
      .insert(targetTables)
      .values({ schemaName: found.schema, tableName: found.table, label: labelOf(found.table) })
      .onConflictDoNothing()
      .returning();
    if (added.length === 0) return;
    await recordAudit(actor, { action: 'Registered table', subject: found.name, link: tableHref(found.name) }, tx);
  });
  return found.name;
}

function noSuchTable(name: string, tables: DatabaseTable[]): string {
  const wanted = name.replaceAll('"', '').toLowerCase();
  const near = tables.find((table) => table.name.toLowerCase() === wanted || table.table.toLowerCase() === wanted);
  const advice = near
    ? `Did you mean "${near.name}"?`
    : "Create it first, or write schema.table if it is outside the schema public. Rowgate's and PostgreSQL's own tables are never targets.";
  return `The database has no table "${name}" to load into. ${advice}`;
}
