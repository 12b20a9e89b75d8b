import { type Cell, cellText, type StagingColumn, type TypedCell } from '@/lib/staging/types';
import { cleanText, foldKey } from '@/lib/targets/key-text';
import type { Catalog, TargetTable } from '@/lib/targets/types';
import { wordsOf } from './names';

/** The folded values of some of a table's records, by column. */
export type RecordSample = Map<string, Set<string>>;

/** Everything that a proposal rests on. */
export interface Evidence {
  table: TargetTable;
  catalog: Catalog;
  sources: SourceSample[];
  /** Of the target and of the tables that it refers to, by name. */
  records: Map<string, RecordSample>;
}

export interface SourceSample extends StagingColumn {
  words: string[];
  /** Cleaned, and without blanks. */
  cells: (string | TypedCell)[];
  distinct: Set<string>;
  blanks: number;
}

export function sampleSources(columns: StagingColumn[], rows: Cell[][]): SourceSample[] {
  return columns.map((column, position) => {
    const cells = rows
      .map((row) => row[position] ?? '')
      .map((cell) => (typeof cell === 'string' ? cleanText(cell) : cell))
      .filter((cell) => cell !== '');
    const distinct = new Set(cells.map((cell) => foldKey(cellText(cell))));
    return {
      ...column,
      words: wordsOf(column.label || column.name),
      cells,
      distinct,
      blanks: rows.length - cells.length,
    };
  });
}

/** The share of a column's distinct values that are among `known`. */
export function shareKnown({ distinct }: SourceSample, known: ReadonlySet<string> | undefined): number {
  if (!known?.size || distinct.size === 0) return 0;
  let found = 0;
  for (const value of distinct) if (known.has(value)) found++;
  return found / distinct.size;
}

/** Small whole numbers are found in any table, so finding them proves nothing. */
export function holdsOnlyNumbers({ distinct }: SourceSample): boolean {
  return [...distinct].every((value) => /^\d+$/.test(value));
}

/** The item with the highest score above zero. The earlier wins a tie. */
export function bestOf<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let highest = 0;
  for (const item of items) {
    const points = score(item);
    if (points > highest) [best, highest] = [item, points];
  }
  return best;
}
