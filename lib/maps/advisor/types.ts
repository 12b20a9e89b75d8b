import type { ImportSet } from '@/db/schema/staging';
import type { Catalog } from '@/lib/targets/types';
import type { MapDefinition } from '../schema';

export interface AdviceJob {
  set: ImportSet;
  /** Earlier loads of the same staging table, newest first. */
  earlier: ImportSet[];
  map: MapDefinition;
  catalog: Catalog;
  /** The table's count. */
  records: number;
  /** How many keys' hashes may be in memory at once. */
  hashBudget: number;
}

/** Rows or records, read as keys compare them. */
export interface KeySource {
  count: number;
  /** Visits each once. Only `columns`, by their place among the advised ones, may be asked for. */
  scan(columns: number[], visit: (textOf: TextOf) => void): Promise<void>;
}

/** Empty for a blank, and null for a value that the field could not take or a column that the source lacks. */
export type TextOf = (column: number) => string | null;

/** How some keys of the file meet those of the table. */
export interface Overlap {
  /** The rows that match a record, and those of them that match several. */
  rows: number;
  several: number;
  /** The records that some row matches. */
  records: number;
}

/** `blank` counts keys with any blank part, and `distinct` the different ones among the rest. */
export interface Spread {
  blank: number;
  filled: number;
  distinct: number;
}

export interface KeyFigures {
  file: Spread & { unreadable: number };
  table: Spread;
  matches: Overlap;
  /** What the rows with a blank part would meet under "coalesce on empty", and how many different keys they have. */
  onEmpty: Overlap & { distinct: number };
}

/** Among sampled rows that were found again in the next load. */
export interface Changes {
  compared: number;
  changed: number;
}

export interface Weakness {
  kind: 'repeats' | 'blank' | 'unreadable' | 'several' | 'misses' | 'changes' | 'chance';
  /** Of rows. */
  count: number;
}

export interface MeasuredKey extends KeyFigures {
  /** A column of the file, and the field that it fills, if any. */
  parts: { source: string; target: string | null }[];
  isMapped: boolean;
  indexed: boolean;
  /** How sure it is, from names and constraints, that the key is meant to identify a record: from 0 to 1. */
  intent: number;
  changes: Changes | null;
}

export interface KeyCandidate extends MeasuredKey {
  weaknesses: Weakness[];
}

export interface KeyAdvice {
  rows: number;
  records: number;
  /** Best first. */
  candidates: KeyCandidate[];
  /** Whether the first candidate is good enough to recommend. */
  recommends: boolean;
  /** What the file was set against to see what changes: this many earlier loads, the table, or nothing. */
  changesFrom: number | 'table' | null;
  /** How many of the file's columns were left out. */
  unexamined: number;
}

export const SAMPLED_ROWS = 2000;
