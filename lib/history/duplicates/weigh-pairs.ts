import type { Pair } from './compare-pair';
import type { Certainty, ChangeKind, ComparedField } from './types';

const LIKELY = 4;
const POSSIBLE = 3;

/** What a key's change is worth in one row, and when much of the run shows the same change. */
const KEY_POINTS: Record<ChangeKind, [alone: number, throughout: number]> = {
  case: [4, 4],
  zeros: [4, 4],
  punctuation: [3, 4],
  affix: [1, 3],
  domain: [1, 3],
  other_affix: [1, 2],
  address_format: [1, 2],
};
const THROUGHOUT = { rows: 5, share: 0.2 };

export function certaintyOf(points: number): Certainty | null {
  return points >= LIKELY ? 'likely' : points >= POSSIBLE ? 'possible' : null;
}

export function countIn<Key>(tally: Map<Key, number>, key: Key, step = 1): void {
  tally.set(key, (tally.get(key) ?? 0) + step);
}

/** Answers how to score a pair, having learnt from all the pairs which changes and which fields can be trusted. */
export function createScale(fields: ComparedField[], pairs: Pair[], inserts: number): (pair: Pair) => number {
  const changes = new Map<string, number>();
  /** By field: how much more often the records that share it also share their name than not. */
  const trust = new Map<number, number>();
  for (const { keyChange, names, conflicts, sole, bothInFile } of pairs) {
    if (keyChange?.kind && names !== 'different' && !conflicts.length && !bothInFile) countIn(changes, keyChange.text);
    if (names !== 'undecided') for (const at of sole) countIn(trust, at, names === 'different' ? -1 : 1);
  }
  const enough = Math.max(THROUGHOUT.rows, inserts * THROUGHOUT.share);

  return ({ keyChange, names, conflicts, sole, shared, bothInFile }) => {
    const identifies = (at: number) => fields[at].role === 'identifier' && (trust.get(at) ?? 0) >= 0;
    const isIdentified = sole.some(identifies);
    const isThroughout = keyChange !== null && (changes.get(keyChange.text) ?? 0) >= enough;
    const key = keyChange?.kind ? KEY_POINTS[keyChange.kind][isThroughout ? 1 : 0] : 0;
    let points = key;
    for (const at of sole) points += identifies(at) ? 4 : 2;
    for (const at of shared) points += identifies(at) ? 2 : 1;
    // Two fields that a household or a desk shares are still no identifier.
    if (!isIdentified) points = Math.min(points, key + 2);
    // A common name backs other evidence, but is none itself.
    if (names === 'same_and_rare' || (names === 'same' && (sole.length || shared.some(identifies) || key >= POSSIBLE)))
      points += 2;
    if (names === 'different') points -= isIdentified ? 1 : 3;
    if (conflicts.length) points -= isIdentified ? 2 : 3;
    // The source itself lists them apart.
    return bothInFile ? points - 1 : points;
  };
}
