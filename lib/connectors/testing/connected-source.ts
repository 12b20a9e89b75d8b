import { COMMAND_LINE } from '@/lib/auth/actor';
import { parseMap } from '@/lib/maps/parse-map';
import { saveMap } from '@/lib/maps/save-map';
import { getDataSource } from '@/lib/staging/data-sources';
import { getImportSet } from '@/lib/staging/import-sets';
import { readRows } from '@/lib/staging/read-rows';
import { registerTable } from '@/lib/targets/register-table';
import { createRun } from '@/lib/transform/create-run';
import { executeRun } from '@/lib/transform/execute-run';
import { readRun } from '@/lib/transform/testing/run-feed';
import { checkConnection } from '../check-connection';
import { executeLoad } from '../loads/execute-load';
import { requestLoad } from '../loads/request-load';
import { saveConnection } from '../save-connection';
import { connectionInputSchema } from '../settings';

const actor = COMMAND_LINE;

export const PERSON_TABLE =
  'create table person (id serial primary key, code text unique, name text, active boolean default true)';

export const check = (connection, sourceId?) => checkConnection(connectionInputSchema.parse(connection), sourceId);
export const save = (source, connection) =>
  saveConnection({ source, ...connectionInputSchema.parse(connection) }, actor);

/** A new data source, and the steps of its feed. */
export async function connectSource(connection) {
  const id = await save('People', connection);
  const load = async (test = false) => executeLoad(await requestLoad({ dataSourceId: id, actor, test }));
  const run = async ({ importSetId }, dryRun = false) => {
    const runId = await createRun({ importSetId, dryRun, origin: 'console', actor });
    await executeRun(runId);
    return readRun(runId);
  };
  return {
    id,
    load,
    run,
    sync: async () => run(await load()),
    /** A full feed into PERSON_TABLE. */
    async mapToPeople(code = 'code', name = 'name') {
      const fields = [
        { source: code, target: 'code', coalesce: true },
        { source: name, target: 'name' },
      ];
      const target = await registerTable('person', actor);
      const definition = parseMap({ name: `people ${id}`, target, fields, missing: { set: { active: 'false' } } });
      await saveMap({ stagingTableId: (await getDataSource(id)).stagingTableId, definition, actor });
    },
  };
}

/** A load's rows, each with its cells by label. */
export async function stagedRows({ importSetId, state, message }) {
  if (state !== 'loaded') throw new Error(`The load ended as ${state}: ${message}`);
  const { columns, rowCount } = await getImportSet(importSetId);
  const numbers = Array.from({ length: rowCount }, (_, index) => index + 1);
  const rows = await readRows(importSetId, numbers);
  return rows.map(({ cells }) => Object.fromEntries(columns.map(({ label }, at) => [label, cells[at]])));
}
