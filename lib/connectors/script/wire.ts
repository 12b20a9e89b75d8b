import type { ParsedRow } from '@/lib/formats/script/wire';
import type { CallClock } from '@/lib/scripts/sandbox/watchdog';
import type { ScriptLibrary } from '@/lib/scripts/types';

export interface ScriptJob {
  script: string;
  /** -1 unless it is a test load. */
  maximumRows: number;
  lastSuccess: string | null;
}

export interface LoadGuest {
  load(job: ScriptJob): void;
}

export interface LoadHost {
  deliver(rows: ParsedRow['fields'][]): void;
}

export interface ThreadData {
  job: ScriptJob;
  library: ScriptLibrary;
  clock: CallClock;
  /** How many of the thread's messages of rows are still unread. */
  unread: Int32Array;
}

export type ThreadMessage = { rows: ParsedRow['fields'][] } | { logged: string } | { failure: string } | { done: true };
