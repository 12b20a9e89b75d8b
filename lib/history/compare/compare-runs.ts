import type { RunStep } from '@/db/schema/runs';
import { compareMaps, type MapChange } from '@/lib/maps/compare-maps';
import type { Problem } from '@/lib/targets/values/types';
import type { NamedRecord } from '../explain-row';
import { namedRecords } from '../record-names';
import type { RunContext } from '../run-context';
import { COMPLETE_STATUSES } from '../run-status';
import { type Difference, pageDifferences, type Transition } from './differing-outcomes';

export interface ComparedSide extends RunContext {
  step: RunStep;
}

export interface RunComparison {
  /** The earlier run, then the later. */
  sides: ComparedSide[];
  isSameFile: boolean;
  /** Null where a map has been deleted. */
  mapChanges: MapChange[] | null;
  /** The staging columns that only the earlier file has, and those that only the later has. */
  ownColumns: string[][];
}

export interface NamedDifference extends Difference {
  record: NamedRecord | null;
}

/** Sets one step of a run beside the other run's step for the same map, or else for the same table. */
export function compareRuns(one: RunContext, stepIndex: number, other: RunContext): RunComparison | Problem {
  const incomplete = [one, other].find(({ run }) => !COMPLETE_STATUSES.includes(run.status));
  if (incomplete) return { problem: `Run ${incomplete.run.id} has not been through its rows. Choose another.` };
  const step = one.run.steps[stepIndex];
  const sameTable = other.run.steps.filter(({ target }) => target === step.target);
  const otherStep = sameTable.find(({ mapId }) => mapId === step.mapId) ?? sameTable[0];
  if (!otherStep) return { problem: `Run ${other.run.id} did not load ${step.target}. Choose one that did.` };

  const sides = [
    { ...one, step },
    { ...other, step: otherStep },
  ].sort((a, b) => a.run.id - b.run.id);
  const [first, second] = sides;
  const [before, after] = sides.map((side) => side.maps[side.step.step]?.definition);
  const columns = sides.map(({ set }) => (first.set && second.set ? set?.columns.map(({ name }) => name) : null) ?? []);
  const isSameSet = first.set !== undefined && first.set.id === second.set?.id;
  const hasSameBytes = first.run.fileHash !== null && first.run.fileHash === second.run.fileHash;
  return {
    sides,
    isSameFile: isSameSet || (hasSameBytes && first.run.rowCount === second.run.rowCount),
    mapChanges: before && after ? compareMaps(before, after) : null,
    ownColumns: columns.map((names, side) => names.filter((name) => !columns[1 - side].includes(name))),
  };
}

/** A page of the records, or for one file the rows, whose outcome differs. */
export async function pageComparison(
  { sides: [first, second], isSameFile }: RunComparison,
  transition: string | null,
  page: { offset: number; limit: number },
): Promise<{ transitions: Transition[]; differences: NamedDifference[]; total: number }> {
  const found = await pageDifferences({ first: first.step, second: second.step, byRow: isSameFile, transition }, page);
  const ids = found.differences.flatMap(({ recordId }) => recordId ?? []);
  // A record that a rolled-back run inserted is known only to that run.
  const namers = await Promise.all(
    [first, second].map(({ catalog, step, run }) => namedRecords(catalog, step.target, ids, run.id)),
  );
  const differences = found.differences.map((difference) => {
    const { recordId, sides } = difference;
    const named = namers[sides[1].state === 'inserted' ? 1 : 0];
    return { ...difference, record: recordId === null ? null : named(recordId) };
  });
  return { ...found, differences };
}
