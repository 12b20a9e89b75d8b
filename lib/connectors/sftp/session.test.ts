import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import ssh2, { type ParsedKey } from 'ssh2';
import { expect, onTestFinished, test } from 'vitest';
import { type SettingsOf, settingsSchema } from '../settings';
import { fingerprint, openSession } from './session';

// OpenSSH takes passwords only for accounts of the machine, so this server is ssh2's own.
test('a password signs in, and is not sent to a server with another key', async () => {
  const key = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'sec1', format: 'pem' });
  const received: string[] = [];
  const server = new ssh2.Server({ hostKeys: [key] }, (client) => {
    client.on('error', () => {});
    client.on('session', (accept) => accept().on('sftp', (start) => start()));
    client.on('authentication', (attempt) => {
      if (attempt.method !== 'password') return attempt.reject(['password']);
      received.push(attempt.password);
      return attempt.password === 'right' ? attempt.accept() : attempt.reject([]);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const ending = new AbortController();
  onTestFinished(() => {
    ending.abort();
    server.close();
  });
  const { port } = server.address() as AddressInfo;
  const signIn = (password, hostKey = fingerprint((ssh2.utils.parseKey(key) as ParsedKey).getPublicSSH())) => {
    const settings = settingsSchema.parse({ kind: 'sftp', host: '127.0.0.1', port, user: 'ada', hostKey });
    return openSession({ settings: settings as SettingsOf<'sftp'>, secrets: { password } }, ending.signal);
  };
  await expect(signIn('unsent', 'SHA256:another')).rejects.toThrow(/not the pinned/);
  await expect(signIn('wrong')).rejects.toThrow(/authentication/);
  await signIn('right');
  expect(received).toEqual(['wrong', 'right']);
});
