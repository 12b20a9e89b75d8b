import { and, desc, eq, getTableColumns, inArray, lt, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { sourceLoads } from '@/db/schema/connectors';
import { type Run, runs } from '@/db/schema/runs';
import { type Firing, firingLoads, firings } from '@/db/schema/schedules';
import { importSets } from '@/db/schema/staging';
import { readSettings } from '@/lib/settings/settings';
import { heldRunsSql } from './readiness';

export interface ListedLoad {
  loadId: number;
  importSetId: number | null;
  fileName: string | null;
  archiveError: string | null;
  run: Pick<Run, 'id' | 'status' | 'counts' | 'rowCount'> | null;
}

export interface ListedFiring extends Firing {
  loads: ListedLoad[];
  /** For one that is queued: the held run that it waits behind. */
  heldRunId: number | null;
}

async function selectFirings(which: SQL, limit: number, offset = 0): Promise<ListedFiring[]> {
  const held = `case when firing.status = 'queued' then (${heldRunsSql('firing.schedule_id')} limit 1) end`;
  const found = await db()
    .select({ ...getTableColumns(firings), heldRunId: sql<number | null>`${sql.raw(held)}` })
    .from(firings)
    .where(which)
    .orderBy(desc(firings.id))
    .limit(limit)
    .offset(offset);
  const loads = await db()
    .select({
      firingId: firingLoads.firingId,
      loadId: firingLoads.loadId,
      importSetId: firingLoads.importSetId,
      fileName: sql<string | null>`coalesce(${importSets.fileName}, ${runs.fileName})`,
      archiveError: sourceLoads.archiveError,
      run: { id: runs.id, status: runs.status, counts: runs.counts, rowCount: runs.rowCount },
    })
    .from(firingLoads)
    .innerJoin(sourceLoads, eq(sourceLoads.id, firingLoads.loadId))
    .leftJoin(importSets, eq(importSets.id, firingLoads.importSetId))
    .leftJoin(runs, eq(runs.id, firingLoads.runId))
    .where(
      inArray(
        firingLoads.firingId,
        found.map(({ id }) => id),
      ),
    )
    .orderBy(firingLoads.loadId);
  return found.map((firing) => ({ ...firing, loads: loads.filter(({ firingId }) => firingId === firing.id) }));
}

/** Newest first. */
export async function listFirings(
  scheduleId: number,
  { limit, offset }: { limit: number; offset?: number },
): Promise<{ rows: ListedFiring[]; total: number }> {
  const which = eq(firings.scheduleId, scheduleId);
  const [rows, total] = await Promise.all([selectFirings(which, limit, offset), db().$count(firings, which)]);
  return { rows, total };
}

export async function findFiring(id: number): Promise<ListedFiring | undefined> {
  return (await selectFirings(eq(firings.id, id), 1))[0];
}

const LATEST = sql`(select (select max(id) from rowgate.firing where schedule_id = schedule.id) from rowgate.schedule)`;

export function listLatestFirings(): Promise<ListedFiring[]> {
  return selectFirings(sql`${firings.id} in ${LATEST}`, Number.MAX_SAFE_INTEGER);
}

/** A schedule's latest is kept, because its alert may depend on it. */
export async function forgetOldFirings(): Promise<void> {
  const cutoff = sql`now() - make_interval(days => ${(await readSettings()).historyDays})`;
  await db()
    .delete(firings)
    .where(and(lt(firings.finishedAt, cutoff), sql`(${firings.id} in ${LATEST}) is not true`));
}
