import type { MapDefinition } from '@/lib/maps/schema';
import type { StagingColumn } from '@/lib/staging/types';
import type { RecordStore } from '@/lib/transform/record-store';
import type { RowScripts } from '@/lib/transform/script-hooks';
import { recordsHost } from '../glide/records-host';
import { standardHost } from '../glide/standard-host';
import type { ScriptLog } from '../log/script-log';
import { openSandbox } from '../sandbox/sandbox';
import type { FieldAnswer, LogLevel, ScriptLibrary } from '../types';
import { MapScripts } from './map-scripts';
import { planScripts } from './plan-scripts';
import { RowView } from './row-view';
import { ScriptCaller } from './script-caller';
import type { RunFacts, TransformGuest } from './wire';

export interface ScriptedStep {
  index: number;
  map: MapDefinition;
  columns: StagingColumn[];
  facts: RunFacts;
  library: ScriptLibrary;
  store: RecordStore;
  log: ScriptLog;
  isPreview: boolean;
  /** Where to list what field scripts answer, if anyone wants to know. */
  answers: FieldAnswer[] | null;
}

/** Null for a map with no scripts and no business rules, for which QuickJS is never loaded. */
export async function openRowScripts(step: ScriptedStep): Promise<RowScripts | null> {
  const { map, library, store, facts } = step;
  const setup = planScripts(map, step.columns, library, facts);
  if (!setup) return null;
  const table = store.catalog[map.target];
  const view = new RowView(store, table, facts);
  const records = recordsHost(store, map.timeZone);
  const log = (level: LogLevel, script: string, message: string) =>
    step.log.add({ step: step.index, row: caller.loggedRow, level, script, message });
  const sandbox = await openSandbox<TransformGuest>('transform', {
    ...standardHost({ library, timeZone: map.timeZone, log }),
    ...records,
    ...view.host(records),
  });
  const caller: ScriptCaller = new ScriptCaller(sandbox, setup, view, log, step.isPreview);
  return new MapScripts(map, table, setup, caller, step.answers);
}
