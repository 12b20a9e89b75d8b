import { isRowgateError, messageOf, RowgateError } from '@/lib/errors';
import { addressOf } from './describe-settings';
import type { Kind } from './settings';
import type { Connector, Frame, Task } from './types';

/** How long a server may stay silent. A large query can think for minutes before its first row. */
const SILENCE_SECONDS = { check: 45, fetch: 900, archive: 120 };

const CONNECTORS: Record<Kind, () => Promise<{ connector: Connector }>> = {
  sftp: () => import('./sftp/connector'),
  postgres: () => import('./sql/postgres'),
  mysql: () => import('./sql/mysql'),
  ldap: () => import('./ldap/connector'),
  http: () => import('./http/connector'),
  script: () => import('./script/connector'),
};

const ADVICE: [cause: RegExp, advice: string][] = [
  [/ECONNREFUSED/, 'Nothing listens there. Check the host and the port.'],
  [/ENOTFOUND|EAI_AGAIN/, 'That name is not known. Check it, or use a relay if it is in a private network.'],
  [/TIMEDOUT|UNREACH|timed out|timeout/i, 'Check the firewall, or use a relay if it is in a private network.'],
  [/certificate/i, 'If a private authority signed its certificate, add that authority to the connection.'],
  [/authentication|access denied/i, 'Check the user name and its password or key.'],
  [/ECONNRESET|EPIPE|aborted|closed|lost|no response/i, 'The connection was cut, so nothing was loaded.'],
];

/** Carries out a task in this process. Every failure is a RowgateError with no secret in it. */
export async function* runTask(task: Task): AsyncGenerator<Frame> {
  const ending = new AbortController();
  const frames = framesOf(task, ending.signal);
  try {
    for (;;) {
      const next = await unlessSilent(frames.next(), SILENCE_SECONDS[task.action]);
      if (next.done) return;
      yield next.value;
    }
  } catch (error) {
    throw explain(error, task);
  } finally {
    ending.abort();
    // Not awaited: behind a silent server it settles only once the connection has closed.
    frames.return(undefined).catch(() => {});
  }
}

async function* framesOf(task: Task, ended: AbortSignal): AsyncGenerator<Frame> {
  const { connector } = await CONNECTORS[task.settings.kind]();
  if (task.action === 'fetch') yield* connector.fetch(task, ended, task);
  else if (task.action === 'check') yield { type: 'checked', ...(await connector.check(task, ended)) };
  else await connector.archive?.(task, ended, task);
}

function unlessSilent<T>(answer: Promise<T>, seconds: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`it timed out after ${seconds} s of silence`)), seconds * 1000);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function explain(error: unknown, { settings, secrets }: Task): RowgateError {
  let message = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  if (!isRowgateError(error)) {
    const advice = ADVICE.find(([cause]) => cause.test(message))?.[1] ?? '';
    message = `Reading from ${addressOf(settings)} failed: ${message.trim().replace(/\.$/, '')}. ${advice}`;
  }
  // A server may repeat what it was sent.
  for (const secret of Object.values(secrets)) if (secret) message = message.replaceAll(secret, '[secret]');
  return new RowgateError('invalid', message.replaceAll('\0', '').trim().slice(0, 2000).toWellFormed());
}
