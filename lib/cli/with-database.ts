import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { closeDatabase } from '@/db/connection';
import { migrateDatabase } from '@/db/migrate';
import { dataFolder } from '@/lib/cluster/data-folder';
import { type ClusterLease, leaseCluster } from '@/lib/cluster/private-cluster';
import { isRowgateError, messageOf, RowgateError } from '@/lib/errors';
import { stopSignal } from './stop-signal';

/** Longer than a worker takes to drain. With its database gone, it would retry for ever. */
const SERVICE_STOP_MS = 15_000;

/**
 * Runs `work` against the migrated database: DATABASE_URL, or else the private cluster.
 * Ctrl-C ends the process, but a service, which watches `stopSignal` itself, first gets time to stop.
 */
export async function withDatabase<Result>(work: () => Promise<Result>, { isService = false } = {}): Promise<Result> {
  const stopped = stopSignal();
  const lease = process.env.DATABASE_URL ? undefined : await leaseCluster(dataFolder());
  if (lease) process.env.DATABASE_URL = lease.url;
  let released: Promise<void> | undefined;
  const release = () => (released ??= lease?.release());
  stopped.then(async (signal) => {
    if (isService) {
      await sleep(SERVICE_STOP_MS);
      console.error('Stopping took too long, so it was cut short. Unfinished jobs start again with the next worker.');
    }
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
