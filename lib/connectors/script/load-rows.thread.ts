import { parentPort, workerData } from 'node:worker_threads';
import { isRowgateError } from '@/lib/errors';
import { standardHost } from '@/lib/scripts/glide/standard-host';
import { TIME_LIMITS } from '@/lib/scripts/sandbox/limits';
import { openSandbox } from '@/lib/scripts/sandbox/sandbox';
import { reportCallsTo } from '@/lib/scripts/sandbox/watchdog';
import type { LoadGuest, LoadHost, ThreadData, ThreadMessage } from './wire';

const LOGGED_LINES = 10;
const LOGGED_CHARACTERS = 300;
const MOST_UNREAD = 4;

const { job, library, clock, unread }: ThreadData = workerData;
const post = (message: ThreadMessage) => parentPort?.postMessage(message);

let loggedLines = 0;
function log(_level: string, _script: string, message: string): void {
  if (loggedLines++ < LOGGED_LINES) post({ logged: message.slice(0, LOGGED_CHARACTERS) });
}

const deliver: LoadHost['deliver'] = (rows) => {
  Atomics.add(unread, 0, 1);
  post({ rows });
  // Keeps a quick script from filling memory ahead of staging.
  Atomics.wait(unread, 0, MOST_UNREAD);
};

const sandbox = await openSandbox<LoadGuest>('load-rows', {
  ...standardHost({ library, timeZone: 'UTC', log }),
  deliver,
});
reportCallsTo(clock);
try {
  sandbox.call(TIME_LIMITS.once, 'load', job);
  post({ done: true });
} catch (error) {
  if (!isRowgateError(error)) throw error;
  post({ failure: error.message });
}
