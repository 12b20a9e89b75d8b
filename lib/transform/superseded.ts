import { rawSql } from '@/db/connection';
import type { Run } from '@/db/schema/runs';
import { findNewerRun, type NewerRun } from '@/lib/history/held-runs';
import type { GuardFinding } from '@/lib/history/types';

/** Its figure is the newer run's id, so accepting it does not cover a run that commits afterwards. */
export function supersededBy({ id }: NewerRun): GuardFinding {
  const message = `Run ${id} has since committed a newer file, so this one would put older values over newer ones.`;
  return { name: 'superseded', step: 0, figure: id, message };
}

/** For a file that was held once, whether the feed has moved on meanwhile. Call it while the run has its tables' locks. */
export async function checkSuperseded(run: Run): Promise<GuardFinding[]> {
  if (run.approvesRunId === null && (run.retryId !== null || !(await wasHeld(run)))) return [];
  const newer = await findNewerRun(run.id);
  return newer ? [supersededBy(newer)] : [];
}

async function wasHeld({ importSetId }: Run): Promise<boolean> {
  const held = await rawSql()`
    select from rowgate.run where import_set_id = ${importSetId}
      and status in ('held', 'discarded') and retry_id is null limit 1`;
  return held.length > 0;
}
