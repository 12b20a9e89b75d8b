import { execFileSync, spawnSync } from 'node:child_process';
import { chownSync, closeSync, openSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const IS_ROOT = process.getuid?.() === 0;

/** PostgreSQL refuses to run as root, so root's files go to an unprivileged account. */
export function handToServer(path: string): void {
  if (!IS_ROOT) return;
  const account = spawnSync('id', ['postgres']).status === 0 ? 'postgres' : 'nobody';
  const idOf = (flag: string) => Number(execFileSync('id', [flag, account], { encoding: 'utf8' }));
  chownSync(path, idOf('-u'), idOf('-g'));
}

/**
 * Runs one of PostgreSQL's programs as the owner of `folder`, and throws what it printed if it fails.
 * `args` gets the path by which the program can reach the folder.
 */
export function runProgram(program: string, folder: string, args: (folder: string) => string[]): void {
  const { uid, gid } = statSync(folder);
  // The owner may be barred from the folders above, such as /root, so it is given this one already open.
  const byDescriptor = IS_ROOT && process.platform === 'linux';
  const descriptor = openSync(folder, 'r');
  const { status, stderr, error } = spawnSync(program, args(byDescriptor ? join('/proc/self/fd', '3') : folder), {
    ...(IS_ROOT && { uid, gid }),
    cwd: '/',
    // The caller's PG* settings and locale are meant for other servers.
    env: { PATH: process.env.PATH, LC_ALL: 'C', NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'pipe', byDescriptor ? descriptor : 'ignore'],
    encoding: 'utf8',
  });
  closeSync(descriptor);
  if (status !== 0) throw error ?? new Error(stderr.trim());
}
