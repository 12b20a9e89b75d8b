import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '@/lib/cluster/free-port';

async function isListening(port: number) {
  const socket = connect(port, '127.0.0.1');
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** Runs a server on loopback. `prepare` fills a new folder and answers the command, which must stay in the foreground. */
export async function startServer(prepare: (home: string, port: number) => string[]) {
  const home = mkdtempSync(join(tmpdir(), 'rowgate-server-'));
  const port = await freePort();
  const [program, ...args] = prepare(home, port);
  const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  child.stderr.on('data', (data) => (log += data));
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  while (!(await isListening(port))) {
    if (child.exitCode !== null) throw new Error(`${program} ended: ${log}`);
    await sleep(50);
  }
  return {
    home,
    port,
    async stop() {
      child.kill();
      await exited;
      rmSync(home, { recursive: true, force: true });
    },
  };
}
