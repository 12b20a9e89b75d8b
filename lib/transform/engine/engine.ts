import { LOG_LIMITS, PREVIEW_LOG_LIMITS, ScriptLog } from '@/lib/scripts/log/script-log';
import { prepareFingerprints } from '@/lib/targets/records/fingerprint';
import { Workspace } from '@/lib/targets/records/workspace';
import type { Row } from '../row';
import type { HostLink } from '../thread/host-link';
import { readBatch } from './fill-fields';
import type { EngineJob, EngineResult, Unsupplied } from './job';
import { lookAhead } from './look-ahead';
import { openScripts } from './open-scripts';
import { planStep } from './plan-step';
import { Recorder } from './recorder';
import { StagedSet } from './staged-set';
import { type RunContext, referencesOf, type Step } from './step';
import { RunStore } from './store';
import { transformRow } from './transform-row';
import { writeLinks } from './write-links';

/** Runs each map over the rows, in the caller's transaction. After its set-up it never yields the thread. */
export async function runEngine(job: EngineJob, link: HostLink): Promise<EngineResult> {
  await prepareFingerprints();
  const workspace = new Workspace(link.session(), job.catalog, job.runId === null);
  const recorder = new Recorder(workspace, link, new ScriptLog(job.runId === null ? PREVIEW_LOG_LIMITS : LOG_LIMITS));
  const store = new RunStore(workspace, recorder);
  const run: RunContext = { job, set: new StagedSet(job, link), workspace, store, recorder, steps: [] };
  run.steps = job.steps.map(({ definition }, index) => planStep(run, definition, index));
  for (const step of run.steps) await openScripts(step, recorder.log);
  try {
    for (const step of run.steps) runStep(step);
  } finally {
    // The log is what explains a failure.
    recorder.saveLog();
  }
  recorder.finish();
  return {
    steps: run.steps.map((step) => step.result),
    beforeCommit: workspace.defaults.sequenceMoves(),
    unsupplied: unsuppliedOf(run),
  };
}

function unsuppliedOf(run: RunContext): Unsupplied | undefined {
  const entries = referencesOf(run)
    .map((reference) => [reference.spec.supply.name, reference.unsuppliedKeys()] as const)
    .filter(([, keys]) => keys.length);
  return entries.length ? Object.fromEntries(entries) : undefined;
}

function runStep(step: Step): void {
  const { store, steps, recorder } = step.run;
  store.step = step.index;
  const isStarted = step.scripts?.start() ?? true;
  if (isStarted) transformRows(step);
  for (const earlier of steps.slice(0, step.index + 1)) {
    if (isSuppliedAfter(earlier, step.index)) continue;
    writeLinks(earlier);
    recorder.saveAmendments(earlier);
  }
  if (isStarted && step.missing) {
    step.result.missing = step.missing.finish(step);
    step.result.counts.missing = step.result.missing.begun.length;
  }
  if (isStarted) step.scripts?.complete();
  for (const { column, values } of step.fields) {
    const settled = values.settled();
    if (Object.keys(settled).length) step.result.formats[column.name] = settled;
  }
}

/** While one batch is decided, the database writes the one before. While it finds the records, the next is read. */
function transformRows(step: Step): void {
  const { set, workspace, recorder } = step.run;
  const batches = set.batches();
  const readNext = (): Row[] | undefined => {
    const { value: rows } = batches.next();
    if (rows) readBatch(step, rows);
    return rows;
  };
  for (let rows = readNext(), next: typeof rows; rows; rows = next) {
    const records = lookAhead(step, rows);
    next = readNext();
    workspace.queue.seal();
    records?.wait();
    workspace.queue.send();
    recorder.drain();
    for (const row of rows) transformRow(step, row);
    workspace.queue.prepareToSeal();
    recorder.add(step, rows);
  }
  workspace.queue.flush();
  recorder.drain();
}

/** Whether a later map loads a table that this one's waiting links point at. */
function isSuppliedAfter(step: Step, index: number): boolean {
  const later = step.run.steps.slice(index + 1);
  return [...step.links.byField.keys()].some((field) =>
    later.some(({ table }) => table === field.reference?.spec.table),
  );
}
