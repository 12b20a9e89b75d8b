import { rawSql } from '@/db/connection';
import type { Run } from '@/db/schema/runs';
import { type GuardFinding, type GuardName, ROW_STATES } from '@/lib/history/types';
import type { MapDefinition } from '@/lib/maps/schema';
import type { TargetTable } from '@/lib/targets/types';
import type { EngineJob, EngineResult, StepResult } from './engine/job';
import { checkSuperseded } from './superseded';

interface Subject extends StepResult {
  run: Run;
  mapId: number | null;
  map: MapDefinition;
  table: TargetTable;
}

type Finding = Pick<GuardFinding, 'figure' | 'message'> | null;

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

function hasKey(map: MapDefinition): boolean {
  return map.fields.some((field) => field.coalesce);
}

function committedRuns({ mapId, map }: Subject) {
  return rawSql()`rowgate.run join rowgate.run_step step on step.run_id = run.id
    where step.map_id = ${mapId} and step.target = ${map.target} and run.status = 'committed' and not run.partial`;
}

const GUARDS: Record<GuardName, (subject: Subject) => Finding | Promise<Finding>> = {
  async inserts({ map, table, counts: { inserted } }) {
    const { rows, percent } = map.guards.inserts;
    if (!hasKey(map) || inserted <= rows) return null;
    // Another connection sees the table as it was before the run. Counting stops where the guard is satisfied.
    const enough = percent ? Math.ceil((inserted * 100) / percent) : 'all';
    const [{ records }] = await rawSql().unsafe(
      `select count(*)::int as records from (select from ${table.sqlName} limit ${enough}) part`,
    );
    if (!records || inserted * 100 <= records * percent) return null;
    const message = `${counted(inserted, 'row')} would be inserted into ${table.name}, which has ${counted(records, 'record')}: their keys may have changed, which would make duplicates.`;
    return { figure: inserted, message };
  },

  multiple_matches({ multipleMatchUpdates: figure }) {
    return figure
      ? {
          figure,
          message: `${counted(figure, 'row')} would update the first of several records that have the same key.`,
        }
      : null;
  },

  missing({ map, missing, counts: { missing: figure } }) {
    if (!missing || !figure) return null;
    const { on, records, percent } = map.guards.missing;
    const what = `${figure.toLocaleString('en-US')} of the feed’s ${counted(missing.records, 'record')} would be marked as missing`;
    if (on && missing.keylessRows) {
      return {
        figure,
        message: `${what}, but the key is blank or unreadable in ${counted(missing.keylessRows, 'row')}, which may be theirs.`,
      };
    }
    if (on && figure > records && figure * 100 > missing.records * percent)
      return { figure, message: `${what}: the file may be incomplete.` };
    return map.missing?.requireApproval
      ? { figure, message: `${what}, which this map allows only with a person’s approval.` }
      : null;
  },

  async row_count(subject) {
    const { map, run } = subject;
    if (!map.missing || run.partial) return null;
    const { rows, percent } = map.guards.row_count;
    const [last] = await rawSql()`select row_count from ${committedRuns(subject)} order by finished_at desc limit 1`;
    if (!last || last.row_count < rows || run.rowCount * 100 >= last.row_count * percent) return null;
    const message = `The file has ${counted(run.rowCount, 'row')} where the last had ${last.row_count.toLocaleString('en-US')}: it may have been cut short.`;
    return { figure: last.row_count - run.rowCount, message };
  },

  failures({ map, counts }) {
    const { rows, percent } = map.guards.failures;
    const figure = counts.skipped + counts.error;
    const total = ROW_STATES.reduce((sum, state) => sum + counts[state], 0);
    if (figure <= rows || figure * 100 <= total * percent) return null;
    return {
      figure,
      message: `${figure.toLocaleString('en-US')} of ${counted(total, 'row')} are skipped or errors: the file or the map may be wrong.`,
    };
  },

  async repeat(subject) {
    const { map, run } = subject;
    if (hasKey(map) || run.partial) return null;
    const earlier =
      await rawSql()`select run.id from ${committedRuns(subject)} and file_hash = ${run.fileHash} order by run.id desc`;
    if (!earlier.length) return null;
    return {
      figure: earlier.length,
      message: `Run ${earlier[0].id} already loaded this same file, and without a key every row would be inserted again.`,
    };
  },
};

/** What looks wrong about a finished transform. Call it before the commit. */
export async function checkGuards(
  run: Run,
  job: Pick<EngineJob, 'steps' | 'catalog'>,
  result: EngineResult,
): Promise<GuardFinding[]> {
  const findings: GuardFinding[] = [];
  for (const [step, { mapId, definition: map }] of job.steps.entries()) {
    const subject = { ...result.steps[step], run, mapId, map, table: job.catalog[map.target] };
    for (const name of Object.keys(GUARDS) as GuardName[]) {
      // `missing` looks at its own switch, because `requireApproval` holds whatever that says.
      const finding = map.guards[name].on || name === 'missing' ? await GUARDS[name](subject) : null;
      const prefix = job.steps.length > 1 ? `${map.name}: ` : '';
      if (finding) findings.push({ name, step, figure: finding.figure, message: prefix + finding.message });
    }
  }
  return [...findings, ...(await checkSuperseded(run))];
}

/** An approval covers the findings that were shown, as long as they have not grown. */
export function isApproved(finding: GuardFinding, approved: Run['approved']): boolean {
  if (approved === 'all') return true;
  return approved.some(
    ({ name, step, figure }) => name === finding.name && step === finding.step && figure >= finding.figure,
  );
}
