import { eq } from 'drizzle-orm';
import { db, rawSql } from '@/db/connection';
import { runs } from '@/db/schema/runs';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { memoryFile } from '@/lib/formats/memory-file';
import { scanOutcomes } from '@/lib/history/read-outcomes';
import { parseMap } from '@/lib/maps/parse-map';
import { importFile } from '../import-file';

export const csv = (...lines) => `${lines.join('\n')}\n`;
export const numbered = (count, line, from = 1) => Array.from({ length: count }, (_, index) => line(from + index));
export const field = (source, target = source, options = {}) => ({ source, target, ...options });
export const key = (source, target = source, options = {}) => field(source, target, { coalesce: true, ...options });

/** Replaces every target table, and forgets all maps and runs. */
export async function resetTables(statements) {
  await rawSql().unsafe(`
    drop schema public cascade; create schema public;
    delete from rowgate.target_table; delete from rowgate.staging_table; delete from rowgate.run;
    ${statements}`);
}

/** `state[:reason][+flag...]`, with the flags in alphabetical order. */
export const stateOf = ({ state, reason, flags }) =>
  [reason ? `${state}:${reason}` : state, ...flags.toSorted()].join('+');

export async function readRun(id) {
  const [run] = await db().select().from(runs).where(eq(runs.id, id));
  const outcomes = [];
  for await (const block of scanOutcomes({ runId: id })) outcomes.push(...block);
  return { ...run, outcomes, states: outcomes.map(stateOf), guardNames: run.guards.map(({ name }) => name) };
}

/** Imports CSV text as the command line does. `options` are those of `importFile`, such as `tuning`. */
export async function runFeed(text, map, options = {}) {
  const file = memoryFile('feed.csv', Buffer.from(text));
  const { run } = await importFile({ file, map: parseMap({ name: 'feed', ...map }), actor: COMMAND_LINE, ...options });
  return readRun(run.id);
}

/** Every way of batching and of finding records must give the same result. */
export const TUNINGS = [
  { batchSize: 1, findMethod: 'probe' },
  { batchSize: 2, findMethod: 'scan' },
  { batchSize: 5, findMethod: 'probe' },
  { batchSize: 7, findMethod: 'scan' },
  { findMethod: 'probe' },
  { findMethod: 'scan' },
];
