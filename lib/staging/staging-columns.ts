import { and, eq, ne, sql } from 'drizzle-orm';
import type { TransactionSql } from 'postgres';
import { db, type Transaction } from '@/db/connection';
import { type ImportSet, importSets, stagingTables } from '@/db/schema/staging';
import { RowgateError } from '@/lib/errors';
import type { StagingColumn } from './types';

export async function getStagingTable(id: number): Promise<typeof stagingTables.$inferSelect> {
  const [table] = await db().select().from(stagingTables).where(eq(stagingTables.id, id));
  if (!table) throw new RowgateError('not_found', 'That staging table no longer exists.');
  return table;
}

/** Appends the columns that the staging table lacks, and answers their names. */
export async function addStagingColumns(
  tx: TransactionSql,
  stagingTableId: number,
  columns: StagingColumn[],
): Promise<string[]> {
  const [table] = await tx<{ columns: StagingColumn[] }[]>`
    select columns from rowgate.staging_table where id = ${stagingTableId} for no key update`;
  const known = new Set(table.columns.map((column) => column.name));
  const added = columns.filter((column) => !known.has(column.name));
  if (added.length) {
    await tx`
      update rowgate.staging_table set columns = columns || ${JSON.stringify(added)}::text::jsonb
      where id = ${stagingTableId}`;
  }
  return added.map((column) => column.name);
}

/** Takes back the columns that only this set brought, such as those of a file that was read the wrong way. */
export async function withdrawStagingColumns(tx: Transaction, set: ImportSet): Promise<void> {
  const itsTable = eq(stagingTables.id, set.stagingTableId);
  const [table] = await tx.select().from(stagingTables).where(itsTable).for('no key update');
  const others = await tx
    .selectDistinct({ name: sql<string>`jsonb_array_elements(${importSets.columns}) ->> 'name'` })
    .from(importSets)
    .where(and(eq(importSets.stagingTableId, set.stagingTableId), ne(importSets.id, set.id)));
  const inUse = new Set(others.map(({ name }) => name));
  const columns = table.columns.filter(({ name }) => inUse.has(name) || !set.addedColumns.includes(name));
  await tx.update(stagingTables).set({ columns }).where(itsTable);
}
