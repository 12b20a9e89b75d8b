import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { leaseCluster } from '@/lib/cluster/private-cluster';

async function onServer(statement) {
  const server = postgres(process.env.TEST_DATABASE_URL, { max: 1, onnotice: () => {} });
  await server.unsafe(statement).finally(() => server.end());
}

/** Sets TEST_DATABASE_URL to a throwaway PostgreSQL, unless it is set. Gives the function that cleans up. */
export async function ensureTestServer() {
  if (process.env.TEST_DATABASE_URL) return () => {};
  const home = mkdtempSync(join(tmpdir(), 'rowgate-test-'));
  const lease = await leaseCluster(home);
  process.env.TEST_DATABASE_URL = lease.url;
  await onServer('alter system set fsync = off');
  await onServer('select pg_reload_conf()');
  return async () => {
    await lease.release();
    rmSync(home, { recursive: true });
  };
}

/** An empty database on the test server. */
export async function createTestDatabase(options = '') {
  const name = `rowgate_test_${crypto.randomUUID().slice(-12)}`;
  await onServer(`create database ${name} template template0 ${options}`);
  const url = new URL(process.env.TEST_DATABASE_URL);
  url.pathname = name;
  return { url: url.href, drop: () => onServer(`drop database ${name} with (force)`) };
}
