import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { DBOS } from '@dbos-inc/dbos-sdk';
import { connect, databaseUrl } from '@/db/connection';
import { LOCK_SPACES } from '@/db/locks';
import { messageOf } from '@/lib/errors';
import { Dispatcher } from './dispatcher';
import { JOBS_CHANNEL } from './enqueue';
import { registerHousekeeping } from './housekeeping';
import type { JobKind } from './job-kind';
import { startTicks } from './ticks';

/** Of each kind, on each worker. */
const JOBS_AT_ONCE = 4;
const GRACE_MS = 5000;
const SWEEP_MS = 2000;
const QUEUE_POLL_MS = 150;
const DRAIN_MS = 5000;

/** Settles once the worker takes jobs, with the function that stops it. */
export async function startWorker(kinds: JobKind[], graceMs = GRACE_MS): Promise<() => Promise<void>> {
  // DBOS uses its driver in a deprecated way, which no user can act on.
  process.noDeprecation = true;
  DBOS.setConfig({
    name: 'rowgate',
    systemDatabaseUrl: databaseUrl(),
    systemDatabaseSchemaName: 'rowgate_jobs',
    systemDatabasePoolSize: 5,
    // Fixed, so that jobs queued before an upgrade are run after it.
    applicationVersion: '1',
    // Never reused: the dispatcher hands back a dead worker's jobs, whether or not it returns.
    executorID: `${hostname()}-${randomUUID()}`,
    logLevel: 'error',
  });
  const dispatchers = kinds.map((kind) => new Dispatcher(kind, graceMs));
  const housekeeping = registerHousekeeping();
  await launchAlone();
  await DBOS.applySchedules([housekeeping]);
  for (const { name } of kinds) {
    await DBOS.registerQueue(name, {
      workerConcurrency: JOBS_AT_ONCE,
      partitionConcurrency: 1,
      minPollingIntervalMs: QUEUE_POLL_MS,
      onConflict: 'always_update',
    });
  }

  // One sweep at a time, and at most one waiting behind it.
  let sweeping = Promise.resolve();
  let isWaiting = false;
  function sweep(): void {
    if (isWaiting) return;
    isWaiting = true;
    sweeping = sweeping.then(async () => {
      isWaiting = false;
      for (const dispatcher of dispatchers) {
        await dispatcher.sweep().catch((error) => console.error(`Looking for jobs failed: ${messageOf(error)}`));
      }
    });
  }
  const listener = connect(1);
  await listener.listen(JOBS_CHANNEL, sweep, sweep);
  const timer = setInterval(sweep, SWEEP_MS);
  const stopTicks = startTicks();

  return async () => {
    clearInterval(timer);
    await listener.end({ timeout: 0 });
    await Promise.all([sweeping, stopTicks()]);
    await DBOS.shutdown({ deregister: true, workflowCompletionTimeoutMS: DRAIN_MS });
  };
}

// DBOS builds its indexes concurrently, which deadlocks with a second migration, or with one blocked on a lock.
async function launchAlone(): Promise<void> {
  const sql = connect(1);
  const tryLock = async () =>
    (await sql`select pg_try_advisory_lock(${LOCK_SPACES.migration}::int, 1) as held`)[0].held;
  try {
    while (!(await tryLock())) await sleep(100);
    await DBOS.launch();
  } finally {
    await sql.end();
  }
}
