import { and, eq, gt, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { runs } from '@/db/schema/runs';
import { dataSources } from '@/db/schema/staging';
import { ROW_STATES, type RowState } from '@/lib/history/types';

export type Totals = Record<RowState | 'runs', number>;

/** The runs committed in the last few days, and their rows by state. */
export async function readTotals(days: number): Promise<Totals> {
  const sums = ROW_STATES.map((state) => [
    state,
    sql`coalesce(sum((${runs.counts} ->> ${state}::text)::bigint), 0)`.mapWith(Number),
  ]);
  const [totals] = await db()
    .select({ runs: sql`count(*)`.mapWith(Number), ...Object.fromEntries(sums) })
    .from(runs)
    .where(and(eq(runs.status, 'committed'), gt(runs.createdAt, new Date(Date.now() - days * 86_400_000))));
  return totals as Totals;
}

export async function hasDataSources(): Promise<boolean> {
  return (await db().$count(dataSources)) > 0;
}
