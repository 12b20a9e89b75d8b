import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '@/lib/package-root';

/** Starts the compiled command line. A variable set to undefined in `env` is left out. */
export function spawnRowgate(args, env = {}) {
  const child = spawn(process.execPath, [packagePath('bin', 'rowgate.mjs'), ...args], {
    env: { ...process.env, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (data) => (output.stdout += data));
  child.stderr.on('data', (data) => (output.stderr += data));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  return {
    output,
    ended,
    /** Waits for standard output to match. */
    async printed(pattern) {
      while (!pattern.test(output.stdout)) {
        const result = await Promise.race([once(child.stdout, 'data'), ended]);
        if ('status' in result) throw new Error(`rowgate ended with status ${result.status}: ${output.stderr}`);
      }
      return output.stdout.match(pattern);
    },
    stop(signal = 'SIGINT') {
      child.kill(signal);
      return ended;
    },
  };
}

export async function spawnWorker(env = {}) {
  const worker = spawnRowgate(['worker'], env);
  await worker.printed(/taking jobs/);
  return worker;
}
