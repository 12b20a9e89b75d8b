// What passes between a map's scripts inside QuickJS and the engine.

import type { MapScript } from '@/lib/maps/schema';
import type { Value } from '@/lib/targets/types';
import type { ScriptValue } from '../glide/wire';
import type { ScriptSource } from '../sandbox/wire';
import type { BusinessRule } from '../types';

export type ScriptEvent = MapScript['when'];
export type Action = 'insert' | 'update';

/** What scripts see as `map` and `import_set`. */
export interface RunFacts {
  map: { name: string; sys_id: string; source_table: string; target_table: string; order: number };
  importSet: { number: string; sys_id: string; table_name: string };
}

export interface Setup extends RunFacts {
  columns: string[];
  /** The places of the columns that some script names. Their cells come with each row; any other is asked for. */
  named: number[];
  /** By the field map's place. */
  fields: (ScriptSource | null)[];
  events: Partial<Record<ScriptEvent, ScriptSource[]>>;
  rules: BusinessRule[];
}

/** The named cells, with a row's first call only. */
export type NewRow = string[] | null;

/** What scripts left in their variables. */
export interface Verdict {
  answer?: ScriptValue;
  ignore?: true;
  /** The script that set `error`. */
  failedIn?: string;
  errorMessage?: string;
  statusMessage?: string;
  /** Why a business rule aborted. */
  refusal?: string;
  response?: Record<string, unknown>;
}

export interface TransformGuest {
  setUp(setup: Setup): void;
  /** Text is an answer and nothing else. */
  field(index: number, action: Action | null, row: NewRow): Verdict | string | null;
  event(
    when: ScriptEvent,
    action: Action | null,
    row: NewRow,
    created?: { name: string; value: string },
  ): Verdict | null;
  rules(when: BusinessRule['when'], action: Action, row: NewRow): Verdict | null;
}

export interface TargetValues {
  values: Value[];
  /** As its table has it. */
  stored: Value[] | null;
  /** As it was before this row. */
  before: Value[] | null;
}

export interface TransformHost {
  cell(place: number): string;
  setCell(place: number, text: string): void;
  rowFact(name: string): string;
  target(): TargetValues;
  setTarget(place: number, value: ScriptValue, asDisplayed: boolean): Value;
  saveTarget(): Value[];
}

export const ROW_FACTS = [
  'sys_id',
  'sys_import_row',
  'sys_import_set',
  'sys_import_state',
  'sys_import_state_comment',
  'sys_target_sys_id',
  'sys_target_table',
  'sys_transform_map',
] as const;
