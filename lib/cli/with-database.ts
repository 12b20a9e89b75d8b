import { constants } from 'node:os';
import { closeDatabase } from '@/db/connection';
import { migrateDatabase } from '@/db/migrate';
import { dataFolder } from '@/lib/cluster/data-folder';
import { type ClusterLease, leaseCluster } from '@/lib/cluster/private-cluster';
import { isRowgateError, messageOf, RowgateError } from '@/lib/errors';
import { stopSignal } from './stop-signal';

/**
 * Runs `work` against the migrated database: DATABASE_URL, or else the private cluster.
 * Ctrl-C ends the process, unless `work` is a service, which watches `stopSignal` itself.
 */
export async function withDatabase<Result>(work: () => Promise<Result>, { isService = false } = {}): Promise<Result> {
  const stopped = stopSignal();
  const lease = process.env.DATABASE_URL ? undefined : await leaseCluster(dataFolder());
  if (lease) process.env.DATABASE_URL = lease.url;
  let released: Promise<void> | undefined;
  const release = () => (released ??= lease?.release());
  if (!isService)
    stopped.then(async (signal) => {
      await release();
      process.exit(128 + constants.signals[signal]);
    });
  try {
    await migrate(lease);
    return await work();
  } finally {
    await closeDatabase();
    await release();
  }
}

async function migrate(lease: ClusterLease | undefined): Promise<void> {
  try {
    await migrateDatabase();
  } catch (error) {
    if (isRowgateError(error)) throw error;
    // Drizzle wraps the server's answer, and a refusal on several addresses has only a code.
    const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    const database = lease ? 'The private database' : 'The database in DATABASE_URL';
    throw new RowgateError('invalid', `${database} cannot be used: ${messageOf(cause) || cause.code}`);
  }
}
