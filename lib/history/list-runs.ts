import { and, count, desc, eq, exists, getTableColumns, ilike, inArray, or, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { db } from '@/db/connection';
import { containsPattern } from '@/db/contains-pattern';
import { type Run, type RunStep, runSteps, runs } from '@/db/schema/runs';
import { dataSources } from '@/db/schema/staging';
import { RowgateError } from '@/lib/errors';
import type { RunStatus } from './types';

export type RunSummary = Run & {
  steps: RunStep[];
  source: { id: number; name: string } | null;
  /** The run that repeated this held one once it was approved. */
  approvedAsRunId: number | null;
};

export interface RunFilter {
  importSetId?: number;
  dataSourceId?: number;
  mapId?: number;
  status?: RunStatus;
  /** Part of the name of a file, a data source, a map or a target. */
  search?: string;
}

const approvals = alias(runs, 'approval');

function hasStep(condition: SQL | undefined): SQL {
  return exists(
    db()
      .select({ step: runSteps.step })
      .from(runSteps)
      .where(and(eq(runSteps.runId, runs.id), condition)),
  );
}

function conditionOf({ importSetId, dataSourceId, mapId, status, search }: RunFilter): SQL | undefined {
  const pattern = containsPattern(search ?? '');
  return and(
    importSetId ? eq(runs.importSetId, importSetId) : undefined,
    dataSourceId ? eq(dataSources.id, dataSourceId) : undefined,
    mapId ? hasStep(eq(runSteps.mapId, mapId)) : undefined,
    status ? eq(runs.status, status) : undefined,
    search
      ? or(
          ilike(runs.fileName, pattern),
          ilike(dataSources.name, pattern),
          hasStep(or(ilike(runSteps.mapName, pattern), ilike(runSteps.target, pattern))),
        )
      : undefined,
  );
}

async function selectRuns(where: SQL | undefined, offset: number, limit: number): Promise<RunSummary[]> {
  const found = await db()
    .select({
      ...getTableColumns(runs),
      source: { id: dataSources.id, name: dataSources.name },
      approvedAsRunId: approvals.id,
    })
    .from(runs)
    .leftJoin(dataSources, eq(dataSources.id, runs.dataSourceId))
    .leftJoin(approvals, eq(approvals.approvesRunId, runs.id))
    .where(where)
    .orderBy(desc(runs.id))
    .offset(offset)
    .limit(limit);
  const ids = found.map((run) => run.id);
  const steps = await db().select().from(runSteps).where(inArray(runSteps.runId, ids)).orderBy(runSteps.step);
  return found.map((run) => ({ ...run, steps: steps.filter((step) => step.runId === run.id) }));
}

/** Newest first. */
export function listRuns(filter: RunFilter, { offset = 0, limit = 50 } = {}): Promise<RunSummary[]> {
  return selectRuns(conditionOf(filter), offset, limit);
}

export async function countRuns(filter: RunFilter): Promise<number> {
  const [{ total }] = await db()
    .select({ total: count() })
    .from(runs)
    .leftJoin(dataSources, eq(dataSources.id, runs.dataSourceId))
    .where(conditionOf(filter));
  return total;
}

export async function getRunSummary(id: number): Promise<RunSummary> {
  const [run] = await selectRuns(eq(runs.id, id), 0, 1);
  if (!run) throw new RowgateError('not_found', `There is no run ${id}.`);
  return run;
}
