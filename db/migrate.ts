import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import type { Sql } from 'postgres';
import { RowgateError } from '@/lib/errors';
import { packagePath } from '@/lib/package-root';
import { foldKeyFunctionSql } from '@/lib/targets/key-text';
import { connect } from './connection';
import { LOCK_SPACES } from './locks';

/** Brings the `rowgate` schema up to date. Several processes may call it at once. */
export async function migrateDatabase(): Promise<void> {
  const sql = connect(1);
  try {
    await checkServer(sql);
    await sql`select pg_advisory_lock(${LOCK_SPACES.migration}::int, 0)`;
    await migrate(drizzle(sql), {
      migrationsFolder: packagePath('db', 'migrations'),
      migrationsSchema: 'rowgate',
      migrationsTable: 'migration',
    });
    await installFoldKey(sql);
  } finally {
    await sql.end();
  }
}

async function checkServer(sql: Sql): Promise<void> {
  const [{ version, encoding }] = await sql`
    select current_setting('server_version_num')::int as version, current_setting('server_encoding') as encoding`;
  if (version < 150_000) throw new RowgateError('invalid', 'Rowgate needs PostgreSQL 15 or later.');
  if (encoding !== 'UTF8') {
    throw new RowgateError('invalid', `Rowgate needs a database with the encoding UTF8; this one has ${encoding}.`);
  }
}

// Never replaced once there: users' indexes are built on its answers.
async function installFoldKey(sql: Sql): Promise<void> {
  const [{ installed }] = await sql`select to_regproc('rowgate.fold_key') is not null as installed`;
  if (!installed) await sql.unsafe(foldKeyFunctionSql());
}
