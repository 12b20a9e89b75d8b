import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readIfPresent } from '@/lib/read-if-present';
import { runProgram } from './run-program';

// Above every system's highest process id.
const NO_PROCESS = 2 ** 31 - 2;

const pidFile = (folder: string) => join(folder, 'data', 'postmaster.pid');
export const logFile = (folder: string): string => join(folder, 'log');

/** The port that the server last said it listens on. It may have died since. */
export function recordedPort(folder: string): number | undefined {
  return Number(readIfPresent(pidFile(folder))?.split('\n')[3]) || undefined;
}

function pgCtl(programs: string, folder: string, args: (path: string) => string[]): void {
  runProgram(join(programs, 'pg_ctl'), folder, (path) => ['-D', join(path, 'data'), '--timeout=600', ...args(path)]);
}

export function startPostmaster(programs: string, folder: string, port: number): void {
  disownReusedPid(folder);
  pgCtl(programs, folder, (path) => ['start', '-l', logFile(path), '-o', `-p ${port}`]);
}

export function stopPostmaster(programs: string, folder: string): void {
  pgCtl(programs, folder, () => ['stop', '--mode=fast']);
}

// After a crash or a reboot the recorded id may be a zombie's or another program's, which PostgreSQL takes for
// a running server. The rest of the file stays: it is how PostgreSQL notices backends that are still alive.
function disownReusedPid(folder: string): void {
  const [pid, ...rest] = readIfPresent(pidFile(folder))?.split('\n') ?? [];
  if (!pid) return;
  const { status, stdout } = spawnSync('ps', ['-o', 'stat=,comm=', '-p', pid], { encoding: 'utf8' });
  if (status === 0 && !/^\s*[^Z\s].*postgres/.test(stdout))
    writeFileSync(pidFile(folder), [NO_PROCESS, ...rest].join('\n'));
}
