import { eq, inArray } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type Run, type RunStep, runSteps, runs } from '@/db/schema/runs';
import { readLines } from './run-lines';

/** A row of a run. Row 0 is the run itself, as when it marks a record as missing. */
export interface RunPlace {
  runId: number;
  step: number;
  row: number;
}

export interface Origin
  extends RunPlace,
    Pick<Run, 'fileName' | 'status' | 'startedBy'>,
    Pick<RunStep, 'mapName' | 'mapVersion'> {
  at: Date;
  isRepair: boolean;
  line: number | null;
}

/** The file, line and map version behind each place. None of this needs the import set. */
export async function readOrigins(places: RunPlace[]): Promise<Origin[]> {
  const runIds = [...new Set(places.map(({ runId }) => runId))];
  const [steps, lines] = await Promise.all([
    db()
      .select({ run: runs, step: runSteps })
      .from(runs)
      .innerJoin(runSteps, eq(runSteps.runId, runs.id))
      .where(inArray(runs.id, runIds)),
    readLines(places),
  ]);
  const byPlace = new Map(steps.map((each) => [`${each.run.id} ${each.step.step}`, each]));
  return places.map(({ runId, step, row }, at) => {
    const { run, step: map } = byPlace.get(`${runId} ${step}`) as (typeof steps)[number];
    const { fileName, status, startedBy } = run;
    return {
      ...{ runId, step, row, fileName, status, startedBy, mapName: map.mapName, mapVersion: map.mapVersion },
      at: run.finishedAt ?? run.createdAt,
      isRepair: run.origin === 'repair',
      line: lines[at],
    };
  });
}
