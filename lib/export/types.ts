import type { Cell, StagingColumn } from '@/lib/staging/types';

export const EXPORT_FORMATS = ['csv', 'xlsx'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportRow {
  number: number;
  /** By the view's `about`. */
  about: string[];
  cells: Cell[];
  /** Whether its file gave it fewer values than headers. */
  isShort?: boolean;
}

/** A filtered view, ready to be written. */
export interface ExportView {
  name: string;
  /** The names of the columns that explain a row, such as its reason. */
  about: string[];
  columns: StagingColumn[];
  /** Can be read any number of times. */
  read(): AsyncIterable<ExportRow[]>;
}

/** Batches of rows, of which the very first is the header. */
export type Grid = AsyncIterable<Cell[][]>;
