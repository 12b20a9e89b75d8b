import { defineCommand } from './command';
import { stopSignal } from './stop-signal';
import { withDatabase } from './with-database';

export default defineCommand({
  arguments: [],
  options: {},
  async run() {
    // Under `rowgate start`, the channel to the parent closes when that process is killed.
    process.once('disconnect', () => process.kill(process.pid));
    const stopped = stopSignal();
    const [{ startWorker }, { JOB_KINDS }] = await Promise.all([
      import('@/lib/jobs/start-worker'),
      import('@/lib/jobs/kinds'),
    ]);
    return withDatabase(
      async () => {
        const stop = await startWorker(JOB_KINDS);
        if (process.send) process.send('ready', () => {});
        else console.log('The worker is taking jobs. Press Ctrl-C to stop it.');
        await stopped;
        await stop();
        return {};
      },
      { isService: true },
    );
  },
});
