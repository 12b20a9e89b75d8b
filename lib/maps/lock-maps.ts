import { sql } from 'drizzle-orm';
import type { Transaction } from '@/db/connection';

/** Changes to maps are rare and brief, so they take turns. Reading and running maps never waits for this lock. */
export async function lockMaps(tx: Transaction): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended('rowgate maps', 0))`);
}
