import type { RowBatch, StagingColumn } from '@/lib/staging/types';
import type { Format, ReadOptions } from './read-options';

/** Bytes that can be read from their start any number of times. */
export interface ByteStream {
  name: string;
  read(): AsyncIterable<Buffer>;
}

export interface FileSource extends ByteStream {
  size: number;
  /** From `start` up to, but not including, `end`. */
  read(start?: number, end?: number): AsyncIterable<Buffer>;
}

/** How a file was read, and the choices to offer. Only what applies to its format is present. */
export interface Reading {
  format: Format;
  packing?: 'zip' | 'gzip';
  entry?: string;
  entries?: string[];
  encoding?: string;
  delimiter?: string;
  headerRow?: number;
  footerRows?: number;
  sheet?: string;
  sheets?: string[];
  rowPath?: string;
  rowPaths?: string[];
  expand?: boolean;
  /** Sentences for the user: what was passed over, and what was in doubt. More may come while reading. */
  notes: string[];
}

export interface OpenedFile {
  reading: Reading;
  /** Whether cells go by position, so that a row can be too short or too long. */
  positional: boolean;
  /** May grow while reading, always before the batch that needs the new column. */
  columns: StagingColumn[];
  /** Can be read once. No batch is empty. Nothing is held open until it is read, or after the loop is left. */
  batches: AsyncIterable<RowBatch>;
}

export interface ReadRequest extends ReadOptions {
  /** Columns of earlier loads, whose headers keep their names. */
  knownColumns: readonly StagingColumn[];
}
