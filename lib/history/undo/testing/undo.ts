import { lines } from '@/db/testing/lines';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { csv, runFeed } from '@/lib/transform/testing/run-feed';
import { undoCounts } from '../types';
import { undoRun } from '../undo-run';

/** Runs lines of CSV, and insists that they commit. */
export async function commit(map, ...rows) {
  const run = await runFeed(csv(...rows), map, { approve: true, readOptions: { delimiter: ',', headerRow: 1 } });
  if (run.status !== 'committed') throw new Error(run.message);
  return run;
}

/** `kept` has a `table id reason` for each conflict. */
export async function undo(run, options = {}) {
  const { id, tables } = await undoRun(run.id, COMMAND_LINE, options);
  const listed = (fields) =>
    lines(`select ${fields} from rowgate.undo_conflict where undo_id = ${id} order by target, record_id`);
  return {
    ...undoCounts(tables),
    kept: await listed("concat_ws(' ', target, record_id, reason)"),
    messages: await listed('message'),
  };
}

/** Every record of every target table. */
export async function snapshot() {
  const tables = await lines("select quote_ident(tablename) from pg_tables where schemaname = 'public' order by 1");
  return Promise.all(tables.map((table) => lines(`select t::text from ${table} t order by 1`)));
}
