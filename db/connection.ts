import { drizzle, type PostgresJsDatabase } from 'drizzle-orm/postgres-js';
import postgres, { type ReservedSql, type Sql } from 'postgres';

export type Database = PostgresJsDatabase;
export type Transaction = Parameters<Parameters<Database['transaction']>[0]>[0];

interface Pools {
  orm: Database;
  clients: [orm: Sql, raw: Sql, long: Sql];
}

// Values are compared as text, so their spelling must not depend on the server's settings.
const SESSION_SETTINGS = {
  application_name: 'rowgate',
  TimeZone: 'UTC',
  DateStyle: 'ISO, YMD',
  IntervalStyle: 'postgres',
  extra_float_digits: '1',
  standard_conforming_strings: 'on',
  jit: 'off',
};

// Kept on globalThis because the web server loads this module once per bundle.
const shared = globalThis as { rowgatePools?: Pools };

export function databaseUrl(): string {
  const url = process.env.DATABASE_URL;
  if (!url) throw new Error('DATABASE_URL is not set.');
  return url;
}

/** A pool of its own, which the caller ends. */
export function connect(max: number): Sql {
  return postgres(databaseUrl(), { max, idle_timeout: 60, onnotice: () => {}, connection: SESSION_SETTINGS });
}

function pools(): Pools {
  if (!shared.rowgatePools) {
    // Drizzle changes how its client serialises dates and JSON, so raw SQL has a separate pool.
    const clients: Pools['clients'] = [connect(10), connect(10), connect(20)];
    shared.rowgatePools = { orm: drizzle(clients[0]), clients };
  }
  return shared.rowgatePools;
}

/** Drizzle, for Rowgate's own tables. */
export function db(): Database {
  return pools().orm;
}

/** Plain postgres.js, for target tables and bulk data. */
export function rawSql(): Sql {
  return pools().clients[1];
}

/** A connection for a long transaction. These have their own pool, so they never starve the queries that they wait on. */
export async function reserveConnection(): Promise<ReservedSql> {
  return pools().clients[2].reserve();
}

export async function closeDatabase(): Promise<void> {
  const open = shared.rowgatePools;
  shared.rowgatePools = undefined;
  await Promise.all(open?.clients.map((client) => client.end({ timeout: 5 })) ?? []);
}
