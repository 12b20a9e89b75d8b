import { randomBytes } from 'node:crypto';
import postgres from 'postgres';
import { afterAll, beforeAll } from 'vitest';
import { closeDatabase, rawSql } from '../connection';
import { migrateDatabase } from '../migrate';

async function onServer(statement) {
  const server = postgres(process.env.TEST_DATABASE_URL, { max: 1, onnotice: () => {} });
  await server.unsafe(statement).finally(() => server.end());
}

/** Gives the calling test file a migrated database of its own, as DATABASE_URL. */
export function useDatabase(options = '') {
  const name = `rowgate_test_${randomBytes(6).toString('hex')}`;
  beforeAll(async () => {
    await onServer(`create database ${name} template template0 ${options}`);
    const url = new URL(process.env.TEST_DATABASE_URL);
    url.pathname = name;
    process.env.DATABASE_URL = url.href;
    await migrateDatabase();
  });
  afterAll(async () => {
    await closeDatabase();
    await onServer(`drop database ${name} with (force)`);
  });
}

/** Runs SQL and gives its rows as `a|b|c` lines of PostgreSQL's own text, with NULL as ∅. */
export async function lines(statement) {
  const rows = await rawSql().unsafe(statement).raw();
  return rows.map((row) => row.map((value) => value?.toString() ?? '∅').join('|'));
}
