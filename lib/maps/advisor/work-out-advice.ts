import { hasKeyIndex } from '@/lib/targets/key-index';
import type { TargetTable } from '@/lib/targets/types';
import { identifierScore, KEY_KINDS } from '../suggest/suggest-key';
import { type AdvisedColumn, advisedColumns, MOST_COLUMNS } from './advised-columns';
import { isNearlyUnique, judgeKeys } from './judge-keys';
import { fileSource, tableSource } from './key-sources';
import { likelyPairs } from './likely-pairs';
import { measureChanges } from './measure-changes';
import { measureKeys } from './measure-keys';
import type { AdviceJob, KeyAdvice, MeasuredKey } from './types';

const MOST_ANCHORS = 4;
/** Above every `identifierScore`. */
const FULL_INTENT = 12;

/** A key of several parts is meant as one where some part is an identifier or a reference, as in order and line. */
function intentOf(parts: AdvisedColumn[], table: TargetTable): number {
  const scores = parts.map(({ column }) => (column ? identifierScore(column, table) / FULL_INTENT : 0));
  if (parts.length === 1) return scores[0];
  return parts.some(
    ({ column }, at) => scores[at] || column?.reference || /(id|no|number|code)$/i.test(column?.name ?? ''),
  )
    ? 1 / FULL_INTENT
    : 0;
}

/** Measures each column, the likely pairs and the map's own key. It keeps a processor busy: call it on a thread. */
export async function workOutAdvice(job: AdviceJob): Promise<KeyAdvice> {
  const { set, map, catalog, records, hashBudget } = job;
  const table = catalog[map.target];
  const all = advisedColumns(job);
  const advised = all.slice(0, MOST_COLUMNS);
  const [file, ...earlier] = await Promise.all([set, ...job.earlier].map((each) => fileSource(each, advised, map)));
  const stored = tableSource(table, records, advised);

  const singles = advised.map((_, at) => [at]);
  const alone = await measureKeys(singles, file, stored, hashBudget);
  const ownKey = singles.flat().filter((at) => advised[at].field.coalesce);
  const pairs = likelyPairs(advised, alone, file.start()).filter((pair) => pair.join() !== ownKey.join());
  const compound = ownKey.length > 1 ? [ownKey, ...pairs] : pairs;
  const keys = [...singles, ...compound];
  const figures = [...alone, ...(await measureKeys(compound, file, stored, hashBudget))];

  const measured = keys.map((key, at): MeasuredKey => {
    const parts = key.map((place) => advised[place]);
    const isMapped = parts.every(({ column }) => column);
    return {
      ...figures[at],
      parts: parts.map(({ source, field, column }) => ({ source: source.name, target: column ? field.target : null })),
      isMapped,
      indexed: parts.some(({ column }) => column && hasKeyIndex(column)),
      intent: intentOf(parts, table),
      changes: null,
    };
  });

  // Where earlier loads have been cleaned up, the table is what they left, unless this file is already in it.
  const usesTable = !earlier.length && records > 0 && set.state !== 'processed';
  const anchors = [...keys.keys()]
    .filter((at) => isNearlyUnique(measured[at]))
    .sort((a, b) => measured[b].intent - measured[a].intent)
    .slice(0, MOST_ANCHORS)
    .map((at) => keys[at]);
  const changes = await measureChanges(keys, anchors, [file, ...(usesTable ? [stored] : earlier)]);
  for (const [at, key] of measured.entries()) key.changes = changes[at];

  const isUnfit = ([first, ...more]: number[]) => {
    const { column } = advised[first];
    return !more.length && !(column && (column.unique || KEY_KINDS.includes(column.type.kind)));
  };
  const unfit = new Set(measured.filter((_, at) => isUnfit(keys[at])));
  return {
    ...judgeKeys(measured, unfit, set.rowCount),
    rows: set.rowCount,
    records,
    changesFrom: usesTable ? 'table' : earlier.length || null,
    unexamined: all.length - advised.length,
  };
}
