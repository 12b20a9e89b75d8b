import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { handToServer, runProgram } from './run-program';

const SETTINGS = `
# Set by Rowgate, and yours to change.
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
max_connections = 200
shared_buffers = 256MB
max_wal_size = 4GB
log_checkpoints = off
`;

/** Made under another name and then renamed, so that an interrupted or simultaneous start never sees half a cluster. */
export function createCluster(programs: string, folder: string): void {
  const draft = mkdtempSync(`${folder}-new-`);
  try {
    writeFileSync(join(draft, 'password'), randomBytes(24).toString('hex'), { mode: 0o600 });
    handToServer(join(draft, 'password'));
    handToServer(draft);
    runProgram(join(programs, 'initdb'), draft, (path) => [
      `--pgdata=${join(path, 'data')}`,
      `--pwfile=${join(path, 'password')}`,
      '--username=postgres',
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--lc-collate=C',
      `--lc-ctype=${process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8'}`,
    ]);
    appendFileSync(join(draft, 'data', 'postgresql.conf'), SETTINGS);
    renameSync(draft, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

export const readPassword = (folder: string): string => readFileSync(join(folder, 'password'), 'utf8');
export const readVersion = (folder: string): number => Number(readFileSync(join(folder, 'data', 'PG_VERSION'), 'utf8'));
