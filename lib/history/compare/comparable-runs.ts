import { rawSql } from '@/db/connection';
import type { RunStep } from '@/db/schema/runs';
import { COMPLETE_STATUSES } from '../run-status';
import type { RunStatus } from '../types';

const OFFERED_RUNS = 50;

export interface ComparableRun {
  id: number;
  status: RunStatus;
  fileName: string | null;
  partial: boolean;
}

/** The other runs that took every row through this step's map, the nearest ones, newest first. */
export async function listComparableRuns({ runId, mapName, target }: RunStep): Promise<ComparableRun[]> {
  const found = await rawSql()<ComparableRun[]>`
    select run.id, run.status, run.file_name as "fileName", run.partial
    from rowgate.run join rowgate.run_step step on step.run_id = run.id
    where step.target = ${target} and run.id <> ${runId} and run.status = any(${COMPLETE_STATUSES}::text[])
      and (step.map_name = ${mapName} or step.map_id in (select map_id from rowgate.run_step where run_id = ${runId}))
    order by run.partial, abs(run.id - ${runId}::int) limit ${OFFERED_RUNS}::int`;
  return [...new Map(found.map((run) => [run.id, run])).values()].sort((a, b) => b.id - a.id);
}

/** What a run is first compared with: the whole file committed before it, or else any other. */
export function usualCounterpart(runId: number, others: ComparableRun[]): ComparableRun | undefined {
  const earlier = others.filter(({ id, partial }) => id < runId && !partial);
  return earlier.find(({ status }) => status === 'committed') ?? earlier[0] ?? others.at(-1);
}
