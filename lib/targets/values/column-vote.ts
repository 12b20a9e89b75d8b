import { cleanText } from '../key-text';
import type { WholeColumn } from './types';

export interface ColumnVote<Reading> {
  /** Notes a value that has this reading and no other. */
  cast(reading: Reading): void;
  /** The readings that some value of the whole column demands. The column is scanned once. */
  ofWholeColumn(): ReadonlySet<Reading>;
  /** The one reading that the values seen so far demand, if there is just one. */
  winner(): Reading | undefined;
}

/** Lets a column's unambiguous values decide how its ambiguous ones are read. */
export function createColumnVote<Reading>(
  wholeColumn: WholeColumn,
  demandOf: (text: string) => Reading | undefined,
): ColumnVote<Reading> {
  const demanded = new Set<Reading>();
  let latest: Reading | undefined;
  let scanned = false;
  function cast(reading: Reading): void {
    if (reading === latest) return;
    latest = reading;
    demanded.add(reading);
  }
  return {
    cast,
    ofWholeColumn() {
      if (scanned) return demanded;
      scanned = true;
      for (const text of wholeColumn()) {
        const reading = demandOf(cleanText(text));
        if (reading !== undefined) cast(reading);
        if (demanded.size > 1) break;
      }
      return demanded;
    },
    winner: () => (demanded.size === 1 ? latest : undefined),
  };
}
