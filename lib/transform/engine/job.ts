import type { Absence } from '@/lib/history/absences';
import type { ColumnFormats, Counts } from '@/lib/history/types';
import type { MapDefinition } from '@/lib/maps/schema';
import type { FieldAnswer, ScriptLibrary } from '@/lib/scripts/types';
import type { Cell, StagingColumn } from '@/lib/staging/types';
import type { FindMethod } from '@/lib/targets/records/finder';
import type { Catalog } from '@/lib/targets/types';

export interface StepJob {
  /** Null for a map that is not saved. */
  mapId: number | null;
  order: number;
  definition: MapDefinition;
  /** For a map with `missing`. */
  feed?: FeedState;
}

export interface FeedState {
  absences: Absence[];
  /** The map's records so far, as an encoded IdSet. Null unless this run takes a whole file. */
  roster: { runIds: number[]; records: string } | null;
}

export interface MissingResult {
  begun: Absence[];
  /** The ids of the records that are back. */
  ended: string[];
  keylessRows: number;
  /** How many records the map had before this run. */
  records: number;
  /** With this run's records added. */
  roster: string | null;
}

export interface NumberedRow {
  row: number;
  cells: Cell[];
}

/** Neither changes any result. Tests set them to prove that. */
export interface Tuning {
  batchSize?: number;
  findMethod?: FindMethod;
}

/** By field map, the keys that references waited for although no row supplied them. */
export type Unsupplied = Record<string, string[]>;

/** All that the engine's thread is told. */
export interface EngineJob {
  /** Null for a preview, which takes no locks and spends no ids. */
  runId: number | null;
  catalog: Catalog;
  set: { id: number; columns: StagingColumn[]; positional: boolean; rowCount: number };
  /** Only these rows, in order. Left out, the whole set. */
  rows?: NumberedRow[];
  steps: StepJob[];
  tuning?: Tuning;
  /** What the run's first pass answered, if this is its second. */
  unsupplied?: Unsupplied;
  library: ScriptLibrary;
  /** The name of the set's staging table. */
  stagingTable: string;
}

export interface StepResult {
  counts: Counts;
  formats: ColumnFormats;
  /** Rows that updated one of several matches. */
  multipleMatchUpdates: number;
  missing?: MissingResult;
  /** Gathered in a preview only. */
  answers: FieldAnswer[];
}

export interface EngineResult {
  steps: StepResult[];
  /** Statements to run just before a commit, because a rollback would not take them back. */
  beforeCommit: string[];
  /** Where it is set, some rows went through that their `choiceAction` should have decided. */
  unsupplied?: Unsupplied;
}
