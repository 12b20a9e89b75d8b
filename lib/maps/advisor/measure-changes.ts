import { hasBlankPart, keyText } from './key-sources';
import { type Changes, type KeySource, SAMPLED_ROWS } from './types';

interface SampledRow {
  before: (string | null)[];
  after?: (string | null)[];
  agreement: number;
}

async function sample(source: KeySource, columns: number[]): Promise<SampledRow[]> {
  const stride = Math.ceil(source.count / SAMPLED_ROWS);
  const rows: SampledRow[] = [];
  let passed = 0;
  await source.scan(columns, (textOf) => {
    // A copy, because a slice of a block's text would keep the whole block in memory.
    if (passed++ % stride === 0) rows.push({ before: structuredClone(columns.map(textOf)), agreement: 0 });
  });
  return rows;
}

/**
 * Finds sampled rows of one load again in the next. No one key is trusted for that, since keys are what is being
 * judged: a row's successor shares some anchor with it, and more of its values than any other such row, at least half.
 */
async function follow(
  older: KeySource,
  newer: KeySource,
  columns: number[],
  anchors: number[][],
): Promise<SampledRow[]> {
  const rows = await sample(older, columns);
  const byAnchor = anchors.map((anchor) => new Map(rows.map((row) => [keyText(anchor, (at) => row.before[at]), row])));
  await newer.scan(columns, (textOf) => {
    for (let at = 0; at < anchors.length; at++) {
      const text = keyText(anchors[at], textOf);
      const row = text !== null && !hasBlankPart(text) && byAnchor[at].get(text);
      if (!row) continue;
      const after = columns.map(textOf);
      const agreement = after.filter((value, column) => value && value === row.before[column]).length;
      if (agreement > row.agreement) Object.assign(row, { after: structuredClone(after), agreement });
    }
  });
  return rows.filter(({ before, agreement }) => agreement && agreement * 2 >= before.filter(Boolean).length);
}

/** How often each key changed from each load to the next. `loads` are newest first. */
export async function measureChanges(
  keys: number[][],
  anchors: number[][],
  loads: KeySource[],
): Promise<(Changes | null)[]> {
  const columns = [...new Set(keys.flat())].sort((a, b) => a - b);
  const totals = keys.map(() => ({ compared: 0, changed: 0 }));
  for (let load = 1; anchors.length && load < loads.length; load++) {
    for (const { before, after = [] } of await follow(loads[load], loads[load - 1], columns, anchors)) {
      for (const [at, key] of keys.entries()) {
        const [was, is] = [before, after].map((texts) => keyText(key, (column) => texts[column]));
        if (was === null || is === null) continue;
        totals[at].compared++;
        if (was !== is) totals[at].changed++;
      }
    }
  }
  return totals.map((total) => (total.compared ? total : null));
}
