import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type Run, runs } from '@/db/schema/runs';
import { takesLoadSql } from './takes-load';
import { emptyCounts } from './types';
import { type Figure, type Figures, figuresOf, USUAL_RUNS, unusualFigures, usualOf } from './usual-figures';

const CHARTED_RUNS = 30;

export interface TrendRun extends Pick<Run, 'id' | 'status' | 'createdAt'> {
  figures: Figures;
  /** The figures that are far from those of the runs before it, with what they usually were. */
  unusual: { figure: Figure; usually: number }[];
  /** What a guard said of it, or why it failed. */
  warning: string | null;
}

/** A source's last runs of whole files, oldest first. A held run that was approved appears as the run that followed. */
export async function readTrend(dataSourceId: number): Promise<TrendRun[]> {
  const isEnded = inArray(runs.status, ['committed', 'held', 'discarded', 'undone', 'failed']);
  const isUnapproved = sql`not exists (select from ${runs} approval where approval.approves_run_id = run.id)`;
  const maps = sql<string>`array(select map_name from rowgate.run_step where run_id = run.id order by 1)::text`;
  const found = await db()
    .select({ run: runs, maps })
    .from(runs)
    .where(
      and(
        eq(runs.dataSourceId, dataSourceId),
        eq(runs.dryRun, false),
        sql.raw(takesLoadSql('run')),
        isEnded,
        isUnapproved,
      ),
    )
    .orderBy(desc(runs.id))
    .limit(CHARTED_RUNS + USUAL_RUNS);
  const trend = found.slice(0, CHARTED_RUNS).map(({ run, maps }, at): TrendRun => {
    const { id, status, createdAt, counts, guards, message } = run;
    // A failed run's counts only say how far it got.
    if (status === 'failed')
      return { id, status, createdAt, figures: figuresOf(emptyCounts()), unusual: [], warning: message };
    const earlier = found.slice(at + 1).filter((each) => each.maps === maps && each.run.status === 'committed');
    const usual = usualOf(earlier.slice(0, USUAL_RUNS).map((each) => figuresOf(each.run.counts)));
    const figures = figuresOf(counts);
    const unusual = unusualFigures(figures, usual).map((figure) => ({ figure, usually: usual?.median[figure] ?? 0 }));
    return { id, status, createdAt, figures, unusual, warning: guards[0]?.message ?? null };
  });
  return trend.reverse();
}
