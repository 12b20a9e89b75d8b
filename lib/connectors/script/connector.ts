import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { RowgateError } from '@/lib/errors';
import { toFields } from '@/lib/formats/script/open-script';
import { NamedRows } from '@/lib/formats/tree/named-rows';
import { packagePath } from '@/lib/package-root';
import { findSyntaxProblem } from '@/lib/scripts/sandbox/parse-script';
import { startWatchdog } from '@/lib/scripts/sandbox/watchdog';
import { EMPTY_LIBRARY } from '@/lib/scripts/types';
import { takeFrames } from '../row-frames';
import type { SettingsOf } from '../settings';
import type { Connector } from '../types';
import type { ThreadData, ThreadMessage } from './wire';

/** ServiceNow's "load by script". The sandbox blocks its thread, so it gets one of its own. */
export const connector: Connector<SettingsOf<'script'>> = {
  async check({ settings }) {
    const problem = findSyntaxProblem(settings.script);
    if (problem) throw new RowgateError('invalid', `Load script, line ${problem.line}: ${problem.message}`);
    return { message: 'The script has no syntax error. A test load shows its rows.' };
  },

  async *fetch({ settings }, ended, { limit, watermark, library = EMPTY_LIBRARY }) {
    // From before the script runs, so that what changes meanwhile is found next time.
    const startedAt = new Date().toISOString().slice(0, 19).replace('T', ' ');
    const job = { script: settings.script, maximumRows: limit ?? -1, lastSuccess: watermark?.value ?? null };
    const { clock, signal, stop } = startWatchdog();
    const unread = new Int32Array(new SharedArrayBuffer(4));
    const workerData: ThreadData = { job, library, clock, unread };
    const thread = new Worker(packagePath('dist', 'load-rows.thread.js'), { workerData });
    ended.addEventListener('abort', () => {
      stop();
      void thread.terminate();
    });
    const rows = new NamedRows([]);
    try {
      for await (const [message] of on(thread, 'message', { signal }) as AsyncIterable<[ThreadMessage]>) {
        if ('done' in message) break;
        if ('failure' in message) throw new RowgateError('invalid', message.failure);
        if ('logged' in message) {
          yield { type: 'note', text: `The script logged: ${message.logged}` };
          continue;
        }
        for (const fields of message.rows) rows.add(toFields(fields), 0);
        yield* takeFrames(rows);
        Atomics.sub(unread, 0, 1);
        Atomics.notify(unread, 0);
      }
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    }
    if (settings.changesOnly) yield { type: 'watermark', watermark: { value: startedAt } };
  },
};
