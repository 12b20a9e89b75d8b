import { RowgateError } from '@/lib/errors';

const GRACE_SECONDS = 5;
const CHECK_EVERY_MS = 1000;

/** Shared between two threads: the seconds that the running call may take, or 0, and how many calls have begun. */
export type CallClock = Int32Array;

let clock: CallClock = new Int32Array(2);

/** On a sandbox's thread: lets the parent's watchdog see its calls. */
export function reportCallsTo(shared: CallClock): void {
  clock = shared;
}

export function noteCall(seconds: number): void {
  clock[0] = Math.ceil(seconds);
  clock[1]++;
}

/**
 * QuickJS looks at its time limit only between a script's steps, and one step, such as a search of a huge array, can
 * take any time. The signal then tells the parent to end the thread.
 */
export function startWatchdog(): { clock: CallClock; signal: AbortSignal; stop(): void } {
  const shared = new Int32Array(new SharedArrayBuffer(8));
  const controller = new AbortController();
  let seen = { call: 0, at: 0 };
  const timer = setInterval(() => {
    const [seconds, call] = shared;
    if (call !== seen.call) seen = { call, at: performance.now() };
    else if (seconds > 0 && performance.now() - seen.at > (seconds + GRACE_SECONDS) * 1000) {
      controller.abort(
        new RowgateError('limit', `A script went past the time limit of ${seconds} s, and was stopped.`),
      );
    }
  }, CHECK_EVERY_MS).unref();
  return { clock: shared, signal: controller.signal, stop: () => clearInterval(timer) };
}
