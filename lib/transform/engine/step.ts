import type { FieldMap, MapDefinition } from '@/lib/maps/schema';
import type { Cell } from '@/lib/staging/types';
import type { RecordFinder } from '@/lib/targets/records/finder';
import type { IdSet } from '@/lib/targets/records/id-set';
import type { TableReader } from '@/lib/targets/records/table-reader';
import type { Workspace } from '@/lib/targets/records/workspace';
import type { TargetColumn, TargetTable } from '@/lib/targets/types';
import type { ValueReader } from '@/lib/targets/values/types';
import type { FieldInput } from '../row';
import type { RowScripts } from '../script-hooks';
import type { FieldNames } from './cell-reader';
import type { EngineJob, StepResult } from './job';
import type { Lookup } from './lookup';
import type { MissingRecords } from './missing-records';
import type { Recorder } from './recorder';
import type { ReferenceLookup } from './reference-lookup';
import type { StagedSet } from './staged-set';
import type { RunStore } from './store';
import type { WaitingLinks } from './waiting-links';

/** What every map of a run shares. */
export interface RunContext {
  job: EngineJob;
  set: StagedSet;
  workspace: Workspace;
  store: RunStore;
  recorder: Recorder;
  steps: Step[];
}

/** A field map, ready to use. */
export interface Field {
  /** Its place in the map. */
  at: number;
  map: FieldMap;
  names: FieldNames;
  /** The source's place in a row, or -1 for a script. */
  cell: number;
  /** The target's place in a record. */
  index: number;
  column: TargetColumn;
  values: ValueReader;
  /** For a reference or a choice, this gives the text to look up. */
  read(cell: Cell): FieldInput;
  /** For a cell that a script has changed, of whose format the file's column says nothing. */
  readChanged(cell: Cell): FieldInput;
  lookup: Lookup | null;
  reference: ReferenceLookup | null;
}

/** Fields that together find a record. */
export interface Key {
  fields: Field[];
  finder: RecordFinder;
}

/** One map's part of a run: its plan, and what it has met so far. */
export interface Step {
  run: RunContext;
  index: number;
  map: MapDefinition;
  table: TargetTable;
  reader: TableReader;
  fields: Field[];
  /** The fields that are worked out before the match, and those after it. */
  matchFields: Field[];
  otherFields: Field[];
  /** The script that answers a record's id, which then stands in for `key`. */
  scriptedId: Field | null;
  key: Key | null;
  fallbackKeys: Key[];
  scripts: RowScripts | null;
  /** The records that its rows have matched or inserted. */
  seen: IdSet;
  /** The keys of rows that had no record and got none. */
  failedKeys: Set<string>;
  links: WaitingLinks;
  missing: MissingRecords | null;
  result: StepResult;
}

export function referencesOf({ steps }: RunContext): ReferenceLookup[] {
  return steps.flatMap(({ fields }) => fields.flatMap(({ reference }) => reference ?? []));
}
