import { cellText } from '@/lib/staging/types';
import type { TargetColumn } from '@/lib/targets/types';
import { isWritable } from '../map-fields';
import { type Evidence, holdsOnlyNumbers, type SourceSample, shareKnown } from './evidence';
import { isSameName, withoutWords, wordsOf } from './names';
import { activeMapping, shareFitting } from './read-sample';

export interface Pair {
  source: SourceSample;
  column: TargetColumn;
}

const SCORES = { sameText: 5, sameName: 4, nearName: 3, sameValues: 2, sameRole: 1 };
const REFERENCE_WORDS = ['id', 'code', 'name', 'email', 'iso', 'employee'];
const DATE_WORDS = ['date', 'on', 'at', 'time'];
export const RECORD_WORDS = ['employee', 'user', 'person'];

/** Pairs each field with at most one column, and each column with at most one field. A tie pairs nothing. */
export function pairColumns(evidence: Evidence): Pair[] {
  const candidates = evidence.table.columns
    .filter((column) => isOpenToProposals(column, evidence))
    .flatMap((column) => {
      const score = scorerFor(column, evidence);
      return evidence.sources.map((source) => ({ source, column, score: score(source) }));
    })
    .filter(({ score }) => score > 0);
  const clash = (a: Pair, b: Pair) => a.source === b.source || a.column === b.column;
  const pairs: Pair[] = [];
  for (const level of Object.values(SCORES)) {
    const open = candidates.filter((pair) => pair.score === level && !pairs.some((taken) => clash(taken, pair)));
    pairs.push(...open.filter((pair) => !open.some((rival) => rival !== pair && clash(rival, pair))));
  }
  return pairs.sort((a, b) => evidence.sources.indexOf(a.source) - evidence.sources.indexOf(b.source));
}

/** A file's `id` is rarely the table's own serial number, and matching on it would overwrite unrelated records. */
function isOpenToProposals(column: TargetColumn, { table }: Evidence): boolean {
  const isSerialKey = column.name === table.primaryKey && column.sequence !== null;
  return isWritable(column) && !isSerialKey;
}

function scorerFor(column: TargetColumn, { table, records }: Evidence): (source: SourceSample) => number {
  const words = wordsOf(column.name);
  const tableWords = wordsOf(table.name);
  const isDate = column.type.kind === 'date' || column.type.kind === 'datetime';
  const incidental = column.reference ? REFERENCE_WORDS : isDate ? DATE_WORDS : tableWords;
  const core = withoutWords(words, incidental);
  const ownWords = [...tableWords, ...RECORD_WORDS];
  const known = records.get(table.name)?.get(column.name);
  const isGeneratedKey = column.name === table.primaryKey && column.defaultSql !== null;

  function resemblance(source: SourceSample): number {
    if (isSameName(source.words, words)) return SCORES.sameName;
    if (isSameName(withoutWords(source.words, incidental), core) || activeMapping(source, column))
      return SCORES.nearName;
    if (column.reference || column.type.kind !== 'text' || countsRows(source)) return 0;
    if (holdsTheSameValues(source, known)) return SCORES.sameValues;
    return isSameName(withoutWords(source.words, ownWords), withoutWords(words, ownWords)) ? SCORES.sameRole : 0;
  }

  return (source) => {
    const isSameText = [column.name, `u_${column.name}`].includes(source.name);
    if (isGeneratedKey) return isSameText && shareFitting(source, column) === 1 ? SCORES.sameText : 0;
    if (isSameText) return SCORES.sameText;
    const score = resemblance(source);
    return score > 0 && (activeMapping(source, column) || shareFitting(source, column) >= 0.6) ? score : 0;
  };
}

/** A column that only counts the file's rows identifies nothing. */
function countsRows({ cells }: SourceSample): boolean {
  return cells.length > 0 && cells.every((cell, index) => cellText(cell) === String(index + 1));
}

/** Only values that hardly repeat count: a column of managers' names also holds nothing but known names. */
function holdsTheSameValues(source: SourceSample, known: Set<string> | undefined): boolean {
  const identifies = source.distinct.size >= Math.max(3, (source.cells.length + source.blanks) * 0.95);
  return identifies && shareKnown(source, known) >= 0.7 && !holdsOnlyNumbers(source);
}
