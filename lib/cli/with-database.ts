import { closeDatabase } from '@/db/connection';
import { migrateDatabase } from '@/db/migrate';

/** Runs `work` against the migrated database, and closes its connections afterwards. */
export async function withDatabase<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    await migrateDatabase();
    return await work();
  } finally {
    await closeDatabase();
  }
}
