import { rawSql } from '@/db/connection';
import { encodeValue } from '@/lib/copy-text';
import { type Origin, type RunPlace, readOrigins } from './read-origins';

export interface Sighting extends Origin {
  /** The committed runs of whole files by the same map since, none of which named the record. */
  runsSince: number;
}

/** For each map that loads the table, the last committed run in which a row named the record, changed or not. */
export async function readSightings(target: string, recordId: string): Promise<Sighting[]> {
  const sql = rawSql();
  const steps = await sql<{ runId: number; step: number; feed: string; partial: boolean }[]>`
    select run_id as "runId", step, coalesce(map_id::text, 'deleted ' || map_name) as feed, partial
    from rowgate.run_step join rowgate.run on run.id = run_id
    where target = ${target} and status = 'committed' and history_deleted_at is null order by finished_at desc`;
  const line = encodeValue(recordId);
  const seen = new Map<string, RunPlace>();
  const runsSince = new Map<string, number>();
  for (const { runId, step, feed, partial } of steps) {
    if (seen.has(feed)) continue;
    const [found] = await sql`
      select first_row + array_position(string_to_array(target_ids, E'\n'), ${line}::text) - 1 as number
      from rowgate.outcome_block where run_id = ${runId} and step = ${step}
        and strpos(E'\n' || target_ids || E'\n', ${`\n${line}\n`}::text) > 0
      order by first_row desc limit 1`;
    if (found) seen.set(feed, { runId, step, row: found.number });
    else if (!partial) runsSince.set(feed, (runsSince.get(feed) ?? 0) + 1);
  }
  const origins = await readOrigins([...seen.values()]);
  return [...seen.keys()].map((feed, at) => ({ ...origins[at], runsSince: runsSince.get(feed) ?? 0 }));
}
