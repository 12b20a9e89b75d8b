import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import ssh2, { type FileEntryWithStats, type SFTPWrapper, type Stats } from 'ssh2';
import { messageOf, RowgateError } from '@/lib/errors';
import type { SettingsOf } from '../settings';
import { type Access, CONNECT_TIMEOUT_MS } from '../types';

const NO_SUCH_FILE = 2;

export class UntrustedHost extends RowgateError {
  constructor(
    readonly hostKey: string,
    { host, hostKey: pinned }: SettingsOf<'sftp'>,
  ) {
    super(
      'invalid',
      pinned
        ? `The host key of ${host} is now ${hostKey}, not the pinned ${pinned}, so nothing was sent to it. Ask its owner whether the key was replaced. If so, edit the connection and trust the new key.`
        : `${host} has the host key ${hostKey}. Compare it with the one that its owner gave you.`,
    );
  }
}

export function fingerprint(key: Buffer): string {
  return `SHA256:${createHash('sha256').update(key).digest('base64').replace(/=+$/, '')}`;
}

export interface Session {
  list(folder: string): Promise<FileEntryWithStats[]>;
  stat(path: string): Promise<Stats | undefined>;
  open(path: string): Promise<Buffer>;
  /** Answers how many bytes it put into `buffer`, which may be fewer than fit. */
  read(handle: Buffer, buffer: Buffer, position: number): Promise<number>;
  mkdir(path: string): Promise<void>;
  rename(from: string, to: string): Promise<void>;
}

export async function openSession(
  { settings, secrets }: Access<SettingsOf<'sftp'>>,
  ended: AbortSignal,
): Promise<Session> {
  const client = new ssh2.Client();
  ended.addEventListener('abort', () => client.end().destroy());
  // ssh2 never answers a request that is made after the connection has gone.
  let lost: Error | undefined;
  const waiting = new Set<(error: Error) => void>();
  const fail = (error: Error) => {
    lost ??= error;
    for (const reject of waiting) reject(lost);
  };
  client.on('error', fail).on('close', () => fail(new Error('the connection was closed')));
  const ask = <T>(request: () => Promise<T>) =>
    new Promise<T>((resolve, reject) => {
      if (lost) return reject(lost);
      waiting.add(reject);
      request()
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });

  // Some servers ask for a password only in this way.
  client.on('keyboard-interactive', (_name, _help, _language, prompts, answer) =>
    answer(prompts.map(() => secrets.password ?? '')),
  );
  client.connect({
    host: settings.host,
    port: settings.port,
    username: settings.user,
    ...secrets,
    tryKeyboard: settings.auth === 'password',
    readyTimeout: CONNECT_TIMEOUT_MS,
    keepaliveInterval: 15_000,
    hostVerifier(key: Buffer) {
      if (fingerprint(key) !== settings.hostKey) fail(new UntrustedHost(fingerprint(key), settings));
      return !lost;
    },
  });
  await ask(() => new Promise<void>((resolve) => client.once('ready', resolve)));
  const sftp: SFTPWrapper = await ask(promisify(client.sftp.bind(client)));
  sftp.on('error', fail).on('close', () => fail(new Error('the connection was closed')));

  function call<T>(method: keyof SFTPWrapper, subject: string, ...values: unknown[]): Promise<T> {
    const request: (...values: unknown[]) => Promise<unknown> = promisify((sftp[method] as () => void).bind(sftp));
    return ask(() => request(...values) as Promise<T>).catch((error) => {
      // Only the server's own refusals have a numeric code.
      if (typeof error.code !== 'number') throw error;
      const message = `The server would not ${subject}: ${messageOf(error)}. Check the path and the account’s rights.`;
      throw new RowgateError(error.code === NO_SUCH_FILE ? 'not_found' : 'invalid', message);
    });
  }
  return {
    list: (folder) => call('readdir', `list ${folder}`, folder),
    stat: (path) =>
      call<Stats>('stat', `describe ${path}`, path).catch((error) => {
        if (error.code !== 'not_found') throw error;
        return undefined;
      }),
    open: (path) => call('open', `open ${path}`, path, 'r'),
    read: (handle, buffer, position) => call('read', 'send the file', handle, buffer, 0, buffer.length, position),
    mkdir: (path) => call('mkdir', `make the folder ${path}`, path),
    rename: (from, to) => call('rename', `move ${from} to ${to}`, from, to),
  };
}
