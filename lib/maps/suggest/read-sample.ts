import { cellText } from '@/lib/staging/types';
import { foldKey } from '@/lib/targets/key-text';
import type { TargetColumn } from '@/lib/targets/types';
import { createValueReader } from '@/lib/targets/values/reader';
import { type ColumnFormat, isProblem, type ValueReader } from '@/lib/targets/values/types';
import { type SourceSample, shareKnown } from './evidence';

const ACTIVE_BY_WORD = new Map([
  ...['active', 'enabled'].map((word) => [word, 'true'] as const),
  ...['inactive', 'disabled', 'terminated'].map((word) => [word, 'false'] as const),
]);

function readerFor(source: SourceSample, column: TargetColumn, format: ColumnFormat): ValueReader {
  const untyped = () => source.cells.filter((cell) => typeof cell === 'string');
  return createValueReader(column.type, { ...format, timeZone: 'UTC' }, untyped);
}

/** The format that the sample's own values demand. An ambiguous sample gets none. */
export function formatOf(source: SourceSample, column: TargetColumn): ColumnFormat {
  const reader = readerFor(source, column, {});
  for (const cell of source.cells) reader.read(cell);
  return reader.settled();
}

/** The share of the sample that the field could hold, under some format. */
export function shareFitting(source: SourceSample, column: TargetColumn): number {
  if (source.cells.length === 0 || column.reference) return 1;
  if (column.choices) {
    return shareKnown(
      source,
      new Set(column.choices.values.flatMap(({ value, label }) => [value, label].map(foldKey))),
    );
  }
  const readers = [
    readerFor(source, column, { dateFormat: 'dd/MM/yy', decimalSeparator: ',' }),
    readerFor(source, column, { dateFormat: 'MM/dd/yy', decimalSeparator: '.' }),
  ];
  const fitting = source.cells.filter((cell) => readers.some((reader) => !isProblem(reader.read(cell))));
  return fitting.length / source.cells.length;
}

/** A value mapping for a status column of words such as Active and Terminated, where the field is `active`. */
export function activeMapping(source: SourceSample, column: TargetColumn): Record<string, string> | undefined {
  if (column.type.kind !== 'boolean' || !/^(is_)?active$/i.test(column.name)) return undefined;
  if (!/^(employee |employment )?(status|state|active)$/.test(source.words.join(' '))) return undefined;
  if (shareKnown(source, new Set(ACTIVE_BY_WORD.keys())) < 1) return undefined;
  const spellings = new Map(source.cells.map(cellText).map((text) => [foldKey(text), text]));
  return Object.fromEntries([...spellings].map(([folded, text]) => [text, ACTIVE_BY_WORD.get(folded) ?? text]));
}
