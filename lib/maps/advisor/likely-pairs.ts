import type { AdvisedColumn } from './advised-columns';
import { keyText } from './key-sources';
import type { KeyFigures } from './types';

const MOST_PAIRS = 5;
const PAIRED_COLUMNS = 16;
const PART_KINDS = ['text', 'integer', 'uuid', 'enum', 'date', 'datetime'];
/** The share of rows that a likely pair may repeat or leave blank, and that a column must repeat to need a partner. */
const TOLERANCE = 0.02;

/** The pairs of mapped columns that tell the first rows apart where neither does so alone. The leftmost win a tie. */
export function likelyPairs(advised: AdvisedColumn[], alone: KeyFigures[], firstRows: (string | null)[][]): number[][] {
  const parts = [...advised.keys()]
    .filter((at) => {
      const { filled, distinct, blank } = alone[at].file;
      const repeats = distinct > 1 && filled - distinct > filled * TOLERANCE;
      return repeats && blank < filled && PART_KINDS.includes(advised[at].column?.type.kind ?? '');
    })
    .slice(0, PAIRED_COLUMNS);
  const pairs = parts.flatMap((first, at) => parts.slice(at + 1).map((second) => [first, second]));
  const distinctOf = (pair: number[]) => new Set(firstRows.map((row) => keyText(pair, (at) => row[at]))).size;
  return pairs
    .filter(([a, b]) => alone[a].file.distinct * alone[b].file.distinct >= alone[a].file.filled * (1 - TOLERANCE))
    .map((pair) => ({ pair, distinct: distinctOf(pair) }))
    .filter(({ distinct }) => distinct >= firstRows.length * (1 - TOLERANCE))
    .sort((a, b) => b.distinct - a.distinct)
    .slice(0, MOST_PAIRS)
    .map(({ pair }) => pair);
}
