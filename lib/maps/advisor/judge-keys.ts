import type { KeyAdvice, KeyCandidate, MeasuredKey, Weakness } from './types';

/** The share of rows that a key may get wrong and still be recommended. */
const MOST_RISK = 0.2;
/** A key that nothing marks as an identifier is weighed as if it got this share of the rows wrong. */
const CHANCE_RISK = 0.15;
/** A key is a yardstick for how many rows should match only if it tells this share of its rows apart. */
const NEARLY_UNIQUE = 0.9;

export function isNearlyUnique({ file }: Pick<MeasuredKey, 'file'>): boolean {
  return file.filled > file.blank && file.distinct >= file.filled * NEARLY_UNIQUE;
}

function weaknessesOf({ file, matches, changes, intent }: MeasuredKey, mostMatches: number): Weakness[] {
  const found: Weakness[] = [
    { kind: 'changes', count: changes?.changed ?? 0 },
    { kind: 'misses', count: mostMatches - matches.rows - file.blank - file.unreadable },
    { kind: 'repeats', count: file.filled - file.distinct },
    { kind: 'several', count: matches.several },
    { kind: 'blank', count: file.blank },
    { kind: 'unreadable', count: file.unreadable },
    { kind: 'chance', count: Number(intent === 0 && file.filled === file.distinct) },
  ];
  return found.filter(({ count }) => count > 0);
}

/** About what share of the rows the key would skip, merge or insert twice. */
function riskOf({ weaknesses, changes, intent }: KeyCandidate, rows: number): number {
  const count = (...kinds: Weakness['kind'][]) =>
    weaknesses.reduce((sum, { kind, count }) => (kinds.includes(kind) ? sum + count : sum), 0);
  // A row whose key has changed is also one that misses its record.
  const duplicates = Math.max(changes ? changes.changed / changes.compared : 0, count('misses') / rows);
  const doubt = intent ? (1 - intent) / 100 : CHANCE_RISK;
  return count('repeats', 'several', 'blank', 'unreadable') / rows + duplicates + doubt;
}

/** Ranks keys by their risk. `unfit` ones, such as an amount, come after the others, and unmapped ones last. */
export function judgeKeys(
  keys: MeasuredKey[],
  unfit: Set<MeasuredKey>,
  rows: number,
): Pick<KeyAdvice, 'candidates' | 'recommends'> {
  const yardsticks = keys.filter((key) => key.intent > 0 && isNearlyUnique(key));
  const mostMatches = Math.max(0, ...yardsticks.map(({ matches }) => matches.rows));
  const ranked = keys
    .map((key) => {
      const candidate = { ...key, weaknesses: key.isMapped ? weaknessesOf(key, mostMatches) : [] };
      return { candidate, tier: Number(unfit.has(key)) + Number(!key.isMapped), risk: riskOf(candidate, rows) };
    })
    .sort((a, b) => a.tier - b.tier || a.risk - b.risk || Number(b.candidate.indexed) - Number(a.candidate.indexed));
  const [best] = ranked;
  return { candidates: ranked.map(({ candidate }) => candidate), recommends: !best.tier && best.risk <= MOST_RISK };
}
