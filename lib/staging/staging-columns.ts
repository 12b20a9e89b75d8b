import { eq } from 'drizzle-orm';
import type { TransactionSql } from 'postgres';
import { db } from '@/db/connection';
import { stagingTables } from '@/db/schema/staging';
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
