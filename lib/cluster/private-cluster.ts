import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import postgres, { type Sql } from 'postgres';
import { LOCK_SPACES } from '@/db/locks';
import { messageOf, RowgateError } from '@/lib/errors';
import { readIfPresent } from '@/lib/read-if-present';
import { createCluster, readPassword, readVersion } from './create-cluster';
import { ensurePrograms } from './ensure-programs';
import { freePort } from './free-port';
import { logFile, recordedPort, startPostmaster, stopPostmaster } from './postmaster';

const PATIENCE_MS = 20_000;
const WATCH_MS = 3000;

export interface ClusterLease {
  url: string;
  /** Stops the server, unless another process still uses it. */
  release(): Promise<void>;
}

interface Cluster {
  programs: string;
  folder: string;
  urlFile: string;
}

/**
 * Shares the PostgreSQL server in `home`, making and starting it if need be.
 * Every user holds a shared advisory lock, so the last one to leave knows it, even if others were killed.
 */
export async function leaseCluster(home: string): Promise<ClusterLease> {
  const cluster = ensureCluster(home);
  let { url, session } = await startAndConnect(cluster);
  const stopWatching = new AbortController();

  async function restartWhenDown(): Promise<void> {
    while (await sleep(WATCH_MS, true, { signal: stopWatching.signal }).catch(() => false)) {
      try {
        await holdShare(session);
      } catch {
        console.error('The private PostgreSQL stopped. Starting it again…');
        await session.end({ timeout: 0 });
        session = await startAndConnect(cluster).then(
          (joined) => joined.session,
          (error) => {
            console.error(messageOf(error));
            return session;
          },
        );
      }
    }
  }
  const watching = restartWhenDown();

  return {
    url,
    async release() {
      stopWatching.abort();
      await watching;
      // Dropping the share first means that of two processes leaving at once, one finds itself alone.
      const isLast = await session`select pg_advisory_unlock_all()`
        .then(() => session`select pg_try_advisory_lock(${LOCK_SPACES.privateCluster}::int, 0) as alone`)
        .then(
          ([{ alone }]) => alone,
          () => false,
        );
      if (isLast) stopPostmaster(cluster.programs, cluster.folder);
      await session.end({ timeout: 0 });
    },
  };
}

function ensureCluster(home: string): Cluster {
  const folder = join(home, 'postgresql');
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const exists = existsSync(folder);
  const programs = ensurePrograms(home, exists ? readVersion(folder) : undefined);
  if (!exists) {
    console.error(`Making a private PostgreSQL in ${home}…`);
    createCluster(programs, folder);
  }
  return { programs, folder, urlFile: join(home, 'database-url') };
}

// Another process may be starting or stopping the server at this moment, so a failure is tried again.
async function startAndConnect(cluster: Cluster): Promise<{ url: string; session: Sql }> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await connect(cluster).catch(async () => {
        const lastUrl = readIfPresent(cluster.urlFile);
        startPostmaster(cluster.programs, cluster.folder, await freePort(lastUrl ? Number(new URL(lastUrl).port) : 0));
        return connect(cluster);
      });
    } catch (error) {
      if (Date.now() > deadline) throw startFailure(cluster, error);
      await sleep(300);
    }
  }
}

async function connect({ folder, urlFile }: Cluster): Promise<{ url: string; session: Sql }> {
  const port = recordedPort(folder);
  if (!port) throw new Error('The server is not running.');
  const url = `postgres://postgres:${readPassword(folder)}@127.0.0.1:${port}/postgres`;
  const session = postgres(url, { max: 1, max_lifetime: null, connect_timeout: 5, ssl: false, onnotice: () => {} });
  try {
    await holdShare(session);
  } catch (error) {
    await session.end({ timeout: 0 });
    throw error;
  }
  if (readIfPresent(urlFile) !== url) writeFileSync(urlFile, url, { mode: 0o600 });
  return { url, session };
}

async function holdShare(session: Sql): Promise<void> {
  await session`select pg_advisory_lock_shared(${LOCK_SPACES.privateCluster}::int, 0)`;
}

function startFailure({ folder }: Cluster, error: unknown): RowgateError {
  const lastLines = readIfPresent(logFile(folder))?.trimEnd().split('\n').slice(-4).join('\n');
  return new RowgateError(
    'invalid',
    `The private PostgreSQL did not start (see ${logFile(folder)}):\n${lastLines ?? messageOf(error)}`,
  );
}
