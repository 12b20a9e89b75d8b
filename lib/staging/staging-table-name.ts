import { eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { importSets, stagingTables } from '@/db/schema/staging';

export async function stagingTableNameOf(importSetId: number): Promise<string> {
  const [table] = await db()
    .select({ name: stagingTables.name })
    .from(importSets)
    .innerJoin(stagingTables, eq(stagingTables.id, importSets.stagingTableId))
    .where(eq(importSets.id, importSetId));
  return table?.name ?? '';
}
