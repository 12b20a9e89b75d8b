import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { lines } from '@/db/testing/lines';
import { COMMAND_LINE as actor } from '@/lib/auth/actor';
import { saveConnection } from '@/lib/connectors/save-connection';
import { FIRING_JOBS } from '@/lib/jobs/firing-jobs';
import { RUN_JOBS } from '@/lib/jobs/run-jobs';
import { saveMap } from '@/lib/maps/save-map';
import { getDataSource } from '@/lib/staging/data-sources';
import { registerTable } from '@/lib/targets/register-table';
import { csv, field, key, numbered } from '@/lib/transform/testing/run-feed';
import { fireDueSchedules } from '../queue-firings';
import { saveSchedule } from '../schedules';
import { scheduleSchema } from '../schema';

export const people = (count, name = 'Person') => csv('id,name', ...numbered(count, (id) => `${id},${name} ${id}`));

/** Makes a schedule due, as the passing of time would. */
export const makeDue = (id, ago = '1 second') =>
  lines(`update rowgate.schedule set next_run_at = now() - interval '${ago}' where id = ${id}`);

/** A full feed from a folder of `sftp` into a table, both called `name`. Its time is never within a test. */
export async function addFeed(sftp, name, settings = {}) {
  const folder = join(sftp.folder, name);
  mkdirSync(folder);
  await lines(`create table ${name} (id int primary key, name text, active boolean default true)`);
  await registerTable(name, actor);
  const connection = { source: name, settings: { ...sftp.settings, folder }, secrets: sftp.secrets, relayId: null };
  const id = await saveConnection(connection, actor);
  const definition = { name, target: name, missing: { set: { active: 'false' } }, fields: [key('id'), field('name')] };
  await saveMap({ stagingTableId: (await getDataSource(id)).stagingTableId, definition, actor });
  const time = new Date(Date.now() + 12 * 3_600_000).toISOString().slice(11, 16);
  const timing = settings.parentId ? { kind: 'parent' } : { kind: 'daily', time };
  const change = (changes) =>
    saveSchedule(scheduleSchema.parse({ id, timing, waitMinutes: 0, ...settings, ...changes }), actor);
  await change({});
  return {
    id,
    folder,
    change,
    put: (file, text) => sftp.put(join(name, file), text),
    /** Each firing's status, and its problem if it has one. */
    history: () =>
      lines(`select concat_ws(':', status, problem) from rowgate.firing where schedule_id = ${id} order by id`),
    async fire() {
      await makeDue(id);
      await work();
    },
  };
}

/** Does in this process what workers would, until nothing is ready. The newest goes first, to show up a missing wait. */
export async function work() {
  await fireDueSchedules();
  for (;;) {
    const [firings, runs] = [await FIRING_JOBS.listUnfinished(), await RUN_JOBS.listUnfinished()];
    if (firings.length) await FIRING_JOBS.execute(firings.at(-1).id);
    else if (runs.length) await RUN_JOBS.execute(runs[0].id);
    else return;
  }
}

export const lastRunId = async () => Number((await lines('select max(id) from rowgate.run'))[0]);
