import { fork } from 'node:child_process';
import { once } from 'node:events';
import { unwatchFile, watchFile } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { RowgateError } from '@/lib/errors';
import { packagePath } from '@/lib/package-root';

const RESTART_DELAY_MS = 1000;

/**
 * Keeps one worker running, in a process of its own so that a heavy job never slows a page.
 * Settles once it takes jobs, with the function that stops it.
 */
export async function superviseWorker({ reloadOnChange }: { reloadOnChange: boolean }): Promise<() => Promise<void>> {
  // Detached, so that Ctrl-C reaches it only through this process. It stops by itself when this one is gone.
  const launch = () => fork(packagePath('bin', 'rowgate.mjs'), ['worker'], { detached: true });
  let worker = launch();
  let isStopping = false;

  const [answer] = await Promise.race([once(worker, 'message'), once(worker, 'exit')]);
  if (answer !== 'ready') throw new RowgateError('invalid', 'The worker did not start.');

  async function restartOnExit(): Promise<void> {
    while (!isStopping) {
      await once(worker, 'exit');
      if (isStopping) return;
      console.error('The worker stopped. Starting it again…');
      await sleep(RESTART_DELAY_MS);
      if (!isStopping) worker = launch();
    }
  }
  const supervising = restartOnExit();
  const bundle = packagePath('dist', 'cli.js');
  if (reloadOnChange) watchFile(bundle, { interval: 500 }, () => worker.kill());

  return async () => {
    isStopping = true;
    unwatchFile(bundle);
    worker.kill();
    await supervising;
  };
}
