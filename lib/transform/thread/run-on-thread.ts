import { once } from 'node:events';
import { MessageChannel, type Worker } from 'node:worker_threads';
import { packagePath } from '@/lib/package-root';
import { startWatchdog } from '@/lib/scripts/sandbox/watchdog';
import type { EngineJob, EngineResult } from '../engine/job';
import { type Answer, type Host, type Line, type Request, toSentError, unwrap } from './protocol';

const IDLE_THREADS = 2;
/** A thread that did a larger job is ended, to give its memory back. */
const ROWS_OF_A_SMALL_JOB = 10_000;

const idle: Worker[] = [];

function startThread(): Worker {
  // Fetched at run time, or the web server's bundler would try to compile the thread's file too.
  const threads = process.getBuiltinModule('node:worker_threads');
  return new threads.Worker(packagePath('dist', 'engine.thread.js'), {
    execArgv: [],
    // Most objects live for two or three blocks of rows. With this much room they die young.
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
}

function rest(thread: Worker): void {
  thread.unref();
  idle.push(thread);
}

/** Starts a thread ahead of the job that will need it. */
export function warmThread(): void {
  if (!idle.length) rest(startThread());
}

/** Runs the engine on a worker thread, answering its calls from `host`. An abort stops it at once. */
export async function runOnThread(job: EngineJob, host: Host, signal: AbortSignal): Promise<EngineResult> {
  const thread = idle.pop() ?? startThread();
  thread.ref();
  const { port1, port2 } = new MessageChannel();
  const bell = new Int32Array(new SharedArrayBuffer(4));
  const stopServing = serve(host, { port: port1, bell });
  const watchdog = startWatchdog();
  const stop = AbortSignal.any([signal, watchdog.signal]);
  let reusable = false;
  try {
    thread.postMessage({ job, line: { port: port2, bell }, clock: watchdog.clock }, [port2]);
    const [answer] = await once(thread, 'message', { signal: stop });
    const result = unwrap(answer as Answer<EngineResult>);
    reusable = (job.rows?.length ?? job.set.rowCount) <= ROWS_OF_A_SMALL_JOB && idle.length < IDLE_THREADS;
    return result;
  } catch (error) {
    throw stop.aborted ? stop.reason : error;
  } finally {
    watchdog.stop();
    if (reusable) rest(thread);
    else void thread.terminate();
    await stopServing();
  }
}

/** Answers a thread's calls until the function that it gives is called. */
export function serve(host: Partial<Host>, { port, bell }: Line): () => Promise<void> {
  const streams = new Map<number, AsyncIterator<unknown>>();

  async function answer({ name, args, stream }: Request): Promise<unknown> {
    const call = () => (host[name] as (...given: unknown[]) => unknown)(...args);
    if (stream === undefined) return call();
    const pieces = streams.get(stream) ?? (call() as AsyncIterator<unknown>);
    streams.set(stream, pieces);
    return pieces.next();
  }

  port.on('message', async (request: Request) => {
    const reply = await answer(request).then(
      (value) => ({ value }),
      (error) => ({ error: toSentError(error) }),
    );
    port.postMessage({ id: request.id, ...reply });
    Atomics.add(bell, 0, 1);
    Atomics.notify(bell, 0);
  });

  return async () => {
    port.close();
    await Promise.allSettled([...streams.values()].map((pieces) => pieces.return?.()));
  };
}
