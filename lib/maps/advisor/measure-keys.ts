import { countDistinct, KeyHashes, overlapOf, type SortedKeys, spreadOf } from './key-hashes';
import { keyText } from './key-sources';
import type { KeyFigures, KeySource } from './types';

async function hashKeys(source: KeySource, keys: number[][]): Promise<SortedKeys[]> {
  const hashes = keys.map(() => new KeyHashes(source.count));
  await source.scan([...new Set(keys.flat())], (textOf) => {
    for (let at = 0; at < keys.length; at++) hashes[at].add(keyText(keys[at], textOf));
  });
  return hashes.map((each) => each.sorted());
}

/** Counts over every row and every record. It reads both once for each group of keys that fits the budget. */
export async function measureKeys(
  keys: number[][],
  file: KeySource,
  table: KeySource,
  hashBudget: number,
): Promise<KeyFigures[]> {
  const perPass = Math.max(1, Math.floor(hashBudget / (file.count + table.count)));
  const figures: KeyFigures[] = [];
  for (let start = 0; start < keys.length; start += perPass) {
    const group = keys.slice(start, start + perPass);
    const [ofRows, ofRecords] = await Promise.all([hashKeys(file, group), hashKeys(table, group)]);
    for (const [at, { blank, filled }] of ofRows.entries()) {
      figures.push({
        file: { ...spreadOf({ blank, filled }), unreadable: file.count - blank.length - filled.length },
        table: spreadOf(ofRecords[at]),
        matches: overlapOf(filled, ofRecords[at].filled),
        onEmpty: { ...overlapOf(blank, ofRecords[at].blank), distinct: countDistinct(blank) },
      });
    }
  }
  return figures;
}
