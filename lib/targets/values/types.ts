import type { ColumnFormats } from '@/lib/history/types';
import type { TypedCell } from '@/lib/staging/types';

/** Why a cell cannot be read, as a phrase that follows its value. */
export interface Problem {
  problem: string;
}

export type ColumnFormat = ColumnFormats[string];

export interface ValueFormat extends ColumnFormat {
  /** Of times that name no offset. */
  timeZone: string;
}

/** The text of every cell in the column, but for those that their file typed. Blanks do no harm. */
export type WholeColumn = () => Iterable<string>;

export interface ValueReader {
  /** Takes a cleaned cell that is not blank, and spells it as PostgreSQL prints `value::text`. */
  read(cell: string | TypedCell): string | Problem;
  /** Where reading takes a query: prepares to read these texts. */
  prefetch?(texts: string[]): void;
  /** The reading that the cells so far have settled on, where the format left it open. */
  settled(): ColumnFormat;
}

export function isProblem(answer: unknown): answer is Problem {
  return typeof answer === 'object' && answer !== null && 'problem' in answer;
}
