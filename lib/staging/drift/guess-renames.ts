import { wordsOf } from '@/lib/maps/suggest/names';
import type { StagingColumn } from '../types';

const LIKELY = 0.4;
const SAME_PLACE = 0.15;

export interface SampledColumn extends StagingColumn {
  /** Its place in its file, or -1. */
  position: number;
  values: Set<string>;
}

export interface Rename {
  to: string;
  evidence: 'values' | 'name';
}

/** Pairs each lost column with the new one that is most like it, if any is like it enough. No new one is used twice. */
export function guessRenames(lost: SampledColumn[], candidates: SampledColumn[]): Map<string, Rename> {
  const candidatePairs = candidates.map(letterPairs);
  const pairings = lost.flatMap((old) => {
    const oldPairs = letterPairs(old);
    return candidates.flatMap((candidate, index) => {
      const name = overlap(oldPairs, candidatePairs[index]);
      // Any two yes-or-no columns hold the same values.
      const values = overlap(old.values, candidate.values) * (old.values.size > 2 ? 1 : 0.2);
      const score = name + values + (old.position === candidate.position ? SAME_PLACE : 0);
      return score < LIKELY ? [] : { from: old.name, to: candidate.name, score, byValues: values >= LIKELY };
    });
  });
  const renames = new Map<string, Rename>();
  const taken = new Set<string>();
  for (const { from, to, byValues } of pairings.sort((a, b) => b.score - a.score)) {
    if (renames.has(from) || taken.has(to)) continue;
    renames.set(from, { to, evidence: byValues ? 'values' : 'name' });
    taken.add(to);
  }
  return renames;
}

function letterPairs({ label }: StagingColumn): Set<string> {
  const letters = wordsOf(label).join('');
  return new Set(Array.from({ length: letters.length - 1 }, (_, index) => letters.slice(index, index + 2)));
}

/** From 0 for nothing in common to 1 for the same members. */
function overlap(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const member of a) if (b.has(member)) shared++;
  return shared && (2 * shared) / (a.size + b.size);
}
