import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { IS_ROOT } from '@/lib/cluster/run-program';
import { type SettingsOf, settingsSchema } from '../settings';
import { startServer } from './server-process';

const keygen = (...args: string[]) => execFileSync('ssh-keygen', args, { encoding: 'utf8' });

/** OpenSSH, which lets the current user in by a key made for this test. */
export async function startSftpServer() {
  const passphrase = 'open sesame, please';
  const { home, port, stop } = await startServer((home, port) => {
    keygen('-q', '-t', 'ed25519', '-N', '', '-f', join(home, 'host'));
    keygen('-q', '-t', 'ed25519', '-a', '1', '-N', passphrase, '-f', join(home, 'client'));
    // Its system service would have made this.
    if (IS_ROOT) mkdirSync('/run/sshd', { recursive: true });
    const config = [
      `ListenAddress 127.0.0.1:${port}`,
      `HostKey ${join(home, 'host')}`,
      `AuthorizedKeysFile ${join(home, 'client.pub')}`,
      'AuthenticationMethods publickey',
      'PidFile none',
      'StrictModes no',
      'DisableForwarding yes',
      'Subsystem sftp internal-sftp',
      'ForceCommand internal-sftp',
    ];
    writeFileSync(join(home, 'sshd_config'), config.join('\n'));
    return ['/usr/sbin/sshd', '-D', '-e', '-f', join(home, 'sshd_config')];
  });
  const folder = join(home, 'outbox');
  mkdirSync(folder);
  const hostKey = keygen('-l', '-f', join(home, 'host.pub')).split(' ')[1];
  const settings = { kind: 'sftp', host: '127.0.0.1', port, user: userInfo().username, auth: 'key', hostKey, folder };
  let modifiedAt = Math.floor(Date.now() / 1000) - 86_400;
  return {
    settings: settingsSchema.parse({ ...settings, settleSeconds: 0 }) as SettingsOf<'sftp'>,
    secrets: { privateKey: readFileSync(join(home, 'client'), 'utf8'), passphrase },
    folder,
    /** Each file is a day old, and a second newer than the one before. */
    put(name: string, content: string | Buffer) {
      writeFileSync(join(folder, name), content);
      modifiedAt++;
      utimesSync(join(folder, name), modifiedAt, modifiedAt);
    },
    stop,
  };
}
