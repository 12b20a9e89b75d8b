import { afterAll, beforeAll } from 'vitest';
import { closeDatabase } from '../connection';
import { migrateDatabase } from '../migrate';
import { createTestDatabase } from './server';

export { lines } from './lines';

/** Gives the calling test file a migrated database of its own, as DATABASE_URL. */
export function useDatabase(options = '') {
  let database: Awaited<ReturnType<typeof createTestDatabase>>;
  beforeAll(async () => {
    database = await createTestDatabase(options);
    process.env.DATABASE_URL = database.url;
    await migrateDatabase();
  });
  afterAll(async () => {
    await closeDatabase();
    await database.drop();
  });
}
