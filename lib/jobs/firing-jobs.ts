import { rawSql } from '@/db/connection';
import { LOCK_SPACES } from '@/db/locks';
import { IS_READY_SQL } from '@/lib/schedules/readiness';
import { failTurn, takeTurn } from '@/lib/schedules/take-turn';
import type { Job, JobKind } from './job-kind';

/** Each job is one turn of a schedule's firing. */
export const FIRING_JOBS: JobKind = {
  name: 'firing',
  lockSpace: LOCK_SPACES.firing,
  listUnfinished: () =>
    rawSql().unsafe<Job[]>(`
      select turn as id, schedule_id::text as lane, false as "isForeign"
      from rowgate.firing where ${IS_READY_SQL} order by turn`),
  execute: takeTurn,
  fail: failTurn,
};
