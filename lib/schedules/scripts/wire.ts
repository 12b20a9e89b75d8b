import type { ScriptLibrary } from '@/lib/scripts/types';
import type { Catalog } from '@/lib/targets/types';

export interface ScheduleGuest {
  /** Answers whether the script set `cancel`. */
  run(name: string, code: string, variables: Record<string, unknown>): boolean;
}

export interface ScriptJob {
  name: string;
  code: string;
  variables: Record<string, unknown>;
  timeZone: string;
  catalog: Catalog;
  library: ScriptLibrary;
}
