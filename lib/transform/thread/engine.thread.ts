import { parentPort } from 'node:worker_threads';
import { type CallClock, reportCallsTo } from '@/lib/scripts/sandbox/watchdog';
import { runEngine } from '../engine/engine';
import type { EngineJob, EngineResult } from '../engine/job';
import { HostLink } from './host-link';
import { type Answer, type Line, toSentError } from './protocol';

parentPort?.on('message', async ({ job, line, clock }: { job: EngineJob; line: Line; clock: CallClock }) => {
  reportCallsTo(clock);
  const answer: Answer<EngineResult> = await runEngine(job, new HostLink(line)).then(
    (value) => ({ value }),
    (error) => ({ error: toSentError(error) }),
  );
  parentPort?.postMessage(answer);
});
