import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { addressOf } from '@/lib/connectors/describe-settings';
import { runTask } from '@/lib/connectors/run-task';
import type { Task } from '@/lib/connectors/types';
import { isRowgateError, messageOf, RowgateError } from '@/lib/errors';
import { encodeFrame, type Greeting, HEARTBEAT_SECONDS, PROTOCOL, packPart, type RelayFrame } from './protocol';

const PART_CHARACTERS = 700_000;
const PART_INTERVAL_MS = 1000;
const REQUEST_TIMEOUT_MS = 50_000;
const RETRY_MS = 2000;
const PART_ATTEMPTS = 5;

export interface RelayOptions {
  url: string;
  token: string;
  version: string;
  stopped: AbortSignal;
  log(line: string): void;
}

type Call = (method: string, path: string, body?: string | Buffer, signal?: AbortSignal) => Promise<unknown>;

/** Takes tasks from the console until it is stopped. It throws only if the console refuses it. */
export async function runRelay({ url, token, version, stopped, log }: RelayOptions): Promise<void> {
  const call = consoleCaller(url, token);
  const working = new Set<Promise<unknown>>();
  let state: 'starting' | 'connected' | 'cut off' = 'starting';
  while (!stopped.aborted) {
    try {
      const greeting: Greeting = { protocol: PROTOCOL, version, machine: hostname(), wait: state === 'connected' };
      const next = (await call('POST', '', JSON.stringify(greeting), stopped)) as { id: string; task: Task } | null;
      if (state !== 'connected') log(`Connected to ${url}. The relay is taking loads.`);
      state = 'connected';
      if (!next) continue;
      const subject = `${next.task.action} at ${addressOf(next.task.settings)}`;
      const work: Promise<unknown> = answer(call, next.id, next.task, stopped)
        .catch((error) => (error.code === 'not_found' ? 'no more is wanted' : messageOf(error)))
        .then((ending) => log(`${new Date().toISOString()} ${subject}: ${ending}`))
        .finally(() => working.delete(work));
      working.add(work);
    } catch (error) {
      if (isRowgateError(error)) throw error;
      if (stopped.aborted) break;
      if (state !== 'cut off')
        log(`${url} cannot be reached (${messageOf((error as Error).cause ?? error)}). Trying again…`);
      state = 'cut off';
      await sleep(RETRY_MS);
    }
  }
  await Promise.race([Promise.all(working), sleep(RETRY_MS, undefined, { ref: false })]);
  await call('DELETE', '', undefined, AbortSignal.timeout(RETRY_MS)).catch(() => {});
}

/** Throws a RowgateError only for a refusal that asking again would not mend. */
function consoleCaller(url: string, token: string): Call {
  return async (method, path, body, signal) => {
    const ending = new AbortController();
    const abort = () => ending.abort();
    const timer = setTimeout(abort, REQUEST_TIMEOUT_MS);
    signal?.addEventListener('abort', abort);
    try {
      const response = await fetch(`${url.replace(/\/+$/, '')}/api/relay${path}`, {
        method,
        body: body as BodyInit,
        headers: { authorization: `Bearer ${token}` },
        redirect: 'error',
        signal: ending.signal,
      });
      if (response.ok) return await response.json();
      const { code, error } = await response.json().catch(() => ({}));
      if (['unauthenticated', 'conflict', 'not_found', 'limit'].includes(code)) throw new RowgateError(code, error);
      throw new Error(`status ${response.status}`);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  };
}

/** Carries out a task and sends up what comes of it. Answers how it ended. */
async function answer(call: Call, id: string, task: Task, stopped: AbortSignal): Promise<string> {
  const heartbeat = setInterval(() => call('POST', `/tasks/${id}`).catch(() => {}), HEARTBEAT_SECONDS * 1000);
  let part: string[] = [];
  let characters = 0;
  let sentAt = 0;
  let sequence = 0;
  try {
    for await (const frame of framesOf(task, stopped)) {
      const isLast = frame.type === 'done' || frame.type === 'failed';
      const text = encodeFrame(frame);
      part.push(text);
      characters += text.length;
      if (!isLast && characters < PART_CHARACTERS && Date.now() - sentAt < PART_INTERVAL_MS) continue;
      await sendPart(call, `/tasks/${id}?part=${sequence++}`, await packPart(part));
      if (frame.type === 'failed') return frame.message;
      [part, characters, sentAt] = [[], 0, Date.now()];
    }
    return 'done';
  } finally {
    clearInterval(heartbeat);
  }
}

async function* framesOf(task: Task, stopped: AbortSignal): AsyncGenerator<RelayFrame> {
  try {
    for await (const frame of runTask(task)) {
      if (stopped.aborted) throw new Error('The relay was stopped before it had finished.');
      yield frame;
    }
    yield { type: 'done' };
  } catch (error) {
    yield { type: 'failed', message: messageOf(error) };
  }
}

async function sendPart(call: Call, path: string, data: Buffer): Promise<unknown> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call('PUT', path, data);
    } catch (error) {
      if (isRowgateError(error) || attempt === PART_ATTEMPTS) throw error;
      await sleep(RETRY_MS * attempt);
    }
  }
}
