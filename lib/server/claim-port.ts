import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder } from '@/lib/cluster/data-folder';
import { messageOf, RowgateError } from '@/lib/errors';
import { readIfPresent } from '@/lib/read-if-present';
import { listen, type WebServer } from './web-server';

export const DEFAULT_PORT = 3000;
const PORTS_TO_TRY = 20;

const pidFile = (port: number) => join(dataFolder(), `console-${port}.pid`);

/** Listens on `port`, or else on the first free one from the default, unless this install already does. */
export async function claimPort(host: string, port?: number): Promise<WebServer> {
  const candidates = port ? [port] : Array.from({ length: PORTS_TO_TRY }, (_, index) => DEFAULT_PORT + index);
  for (const candidate of candidates) {
    try {
      const server = await listen(host, candidate);
      if (!process.env.DATABASE_URL) recordOwner(candidate);
      return server;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') {
        throw new RowgateError('invalid', `Rowgate cannot listen on ${host}, port ${candidate}: ${messageOf(error)}`);
      }
      const pid = Number(readIfPresent(pidFile(candidate)));
      if (pid && isAlive(pid)) {
        throw new RowgateError(
          'conflict',
          `Rowgate is already running at ${consoleAddress(host, candidate)} (process ${pid}).`,
        );
      }
    }
  }
  throw new RowgateError('conflict', `Port ${candidates[0]} is in use. Choose another with --port, or set PORT.`);
}

export function consoleAddress(host: string, port: number): string {
  const reachable = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`;
}

function recordOwner(port: number): void {
  mkdirSync(dataFolder(), { recursive: true, mode: 0o700 });
  const file = pidFile(port);
  writeFileSync(file, String(process.pid));
  process.once('exit', () => rmSync(file, { force: true }));
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
