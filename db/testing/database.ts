import { afterAll, beforeAll } from 'vitest';
import { closeDatabase, rawSql } from '../connection';
import { migrateDatabase } from '../migrate';
import { createTestDatabase } from './server';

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

/** Runs SQL and gives its rows as `a|b|c` lines of PostgreSQL's own text, with NULL as ∅. */
export async function lines(statement) {
  const rows = await rawSql().unsafe(statement).raw();
  return rows.map((row) => row.map((value) => value?.toString() ?? '∅').join('|'));
}
