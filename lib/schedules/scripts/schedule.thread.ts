import { parentPort, workerData } from 'node:worker_threads';
import { RowgateError } from '@/lib/errors';
import { recordsHost } from '@/lib/scripts/glide/records-host';
import { standardHost } from '@/lib/scripts/glide/standard-host';
import { PREVIEW_LOG_LIMITS, ScriptLog } from '@/lib/scripts/log/script-log';
import { TIME_LIMITS } from '@/lib/scripts/sandbox/limits';
import { openSandbox } from '@/lib/scripts/sandbox/sandbox';
import { type CallClock, reportCallsTo } from '@/lib/scripts/sandbox/watchdog';
import type { LogLevel } from '@/lib/scripts/types';
import { prepareFingerprints } from '@/lib/targets/records/fingerprint';
import { Workspace } from '@/lib/targets/records/workspace';
import { Recorder } from '@/lib/transform/engine/recorder';
import { RunStore } from '@/lib/transform/engine/store';
import { HostLink } from '@/lib/transform/thread/host-link';
import { type Line, toSentError } from '@/lib/transform/thread/protocol';
import type { ScheduleGuest, ScriptJob } from './wire';

const { job, line, clock } = workerData as { job: ScriptJob; line: Line; clock: CallClock };

function refuseWrite(): never {
  const advice = 'Write in a map’s onStart or onComplete script, where it is part of the run and can be undone.';
  throw new RowgateError('invalid', `A schedule’s script can only read records. ${advice}`);
}

async function run(): Promise<boolean> {
  await prepareFingerprints();
  const link = new HostLink(line);
  const workspace = new Workspace(link.session(), job.catalog, true);
  const recorder = new Recorder(workspace, link, new ScriptLog(PREVIEW_LOG_LIMITS));
  const log = (level: LogLevel, script: string, message: string) =>
    recorder.log.add({ step: 0, row: 0, level, script, message });
  const sandbox = await openSandbox<ScheduleGuest>('schedule', {
    ...standardHost({ ...job, log }),
    ...recordsHost(new RunStore(workspace, recorder), job.timeZone),
    save: refuseWrite,
    remove: refuseWrite,
  });
  try {
    return sandbox.call(TIME_LIMITS.once, 'run', job.name, job.code, job.variables);
  } finally {
    link.start('saveLog', recorder.log.take()).wait();
  }
}

reportCallsTo(clock);
parentPort?.postMessage(
  await run().then(
    (value) => ({ value }),
    (error) => ({ error: toSentError(error) }),
  ),
);
