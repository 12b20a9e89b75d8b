import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import { eq, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type Firing, firings } from '@/db/schema/schedules';
import { isRowgateError } from '@/lib/errors';
import { addCounts, emptyCounts } from '@/lib/history/types';
import { packagePath } from '@/lib/package-root';
import { loadLibrary } from '@/lib/scripts/library/load-library';
import { TIME_LIMITS } from '@/lib/scripts/sandbox/limits';
import { startWatchdog } from '@/lib/scripts/sandbox/watchdog';
import { sentence } from '@/lib/scripts/transform/script-caller';
import type { LogLine } from '@/lib/scripts/types';
import { getDataSource } from '@/lib/staging/data-sources';
import { getStagingTable } from '@/lib/staging/staging-columns';
import { importSetNumber } from '@/lib/staging/types';
import { loadCatalog } from '@/lib/targets/catalog';
import { withConnection } from '@/lib/transform/thread/host';
import { type Answer, type Host, unwrap } from '@/lib/transform/thread/protocol';
import { serve } from '@/lib/transform/thread/run-on-thread';
import { EngineTransaction } from '@/lib/transform/thread/transaction';
import { findFiring } from '../list-firings';
import type { NamedSchedule } from '../schedules';
import type { Ending } from '../types';
import type { ScriptJob } from './wire';

/** Runs the pre script or, given how the import ended, the post script. Its log is added to the firing's. */
export async function runScheduleScript(
  firing: Firing,
  schedule: NamedSchedule,
  ending?: Ending,
): Promise<{ cancel?: boolean; failure?: string }> {
  const [name, code] = ending ? ['Post script', schedule.postScript] : ['Pre script', schedule.preScript];
  if (!code.trim()) return {};
  const [catalog, variables] = await Promise.all([loadCatalog(), variablesOf(firing, ending)]);
  const job = { name, code, variables, catalog, timeZone: schedule.timeZone, library: await loadLibrary(catalog) };
  async function saveLog(lines: LogLine[]): Promise<void> {
    const log = sql`${firings.log} || ${JSON.stringify(lines)}::jsonb`;
    await db().update(firings).set({ log }).where(eq(firings.id, firing.id));
  }
  try {
    return { cancel: await runOnOwnThread(job, saveLog) };
  } catch (error) {
    if (!isRowgateError(error)) throw error;
    return { failure: sentence(error.message) };
  }
}

async function variablesOf(firing: Firing, ending?: Ending): Promise<ScriptJob['variables']> {
  const source = await getDataSource(firing.scheduleId);
  const { name: table } = await getStagingTable(source.stagingTableId);
  const loads = (await findFiring(firing.id))?.loads ?? [];
  const { importSetId, fileName } = loads.at(-1) ?? {};
  const applied = loads.flatMap(({ run }) => (run?.status === 'committed' ? run.counts : []));
  const counts = applied.reduce((total, more) => addCounts(total, more), emptyCounts());
  const set = importSetId && { number: importSetNumber(importSetId), sys_id: String(importSetId) };
  return {
    data_source: { name: source.name, sys_id: String(source.id), import_set_table_name: table },
    import_set: set ? { ...set, table_name: table, file_name: fileName ?? '' } : null,
    result: ending ? { status: ending.status, message: ending.message ?? '', ...counts } : null,
  };
}

function runOnOwnThread(job: ScriptJob, saveLog: Host['saveLog']): Promise<boolean> {
  return withConnection(async (connection) => {
    await connection.unsafe(`begin read only; set local statement_timeout = '${TIME_LIMITS.once.total}s'`);
    const transaction = new EngineTransaction(connection);
    const { query, queryAside, attempt } = transaction;
    const host = { query, queryAside, attempt, saveLog, copyOut: (text: string) => transaction.copyOut(text) };
    const { port1, port2 } = new MessageChannel();
    const bell = new Int32Array(new SharedArrayBuffer(4));
    const stopServing = serve(host, { port: port1, bell });
    const { clock, signal, stop } = startWatchdog();
    const thread = new Worker(packagePath('dist', 'schedule.thread.js'), {
      execArgv: [],
      workerData: { job, line: { port: port2, bell }, clock },
      transferList: [port2],
    });
    try {
      return unwrap((await once(thread, 'message', { signal }))[0] as Answer<boolean>);
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    } finally {
      stop();
      await thread.terminate();
      await stopServing();
      await transaction.settled();
    }
  });
}
