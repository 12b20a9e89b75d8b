import type { ScriptLibrary } from '@/lib/scripts/types';
import type { Cell } from '@/lib/staging/types';
import type { Secrets, Settings } from './settings';

/** A file on a server. With another size or time it counts as another file. */
export interface RemoteFile {
  name: string;
  size: number;
  /** In seconds since 1970. */
  modifiedAt: number;
}

/** How far a source has been read. */
export interface Watermark {
  value: string;
  /** Fingerprints of the rows already delivered that the next query will find again. */
  seen?: string[];
}

export interface Access<Own extends Settings = Settings> {
  settings: Own;
  secrets: Secrets;
}

export interface FetchRequest {
  /** Given for a test load, which stops reading after so many rows. */
  limit?: number;
  passOver: RemoteFile[];
  watermark?: Watermark;
  library?: ScriptLibrary;
}

export interface ArchiveRequest {
  file: RemoteFile;
  /** Such as 2027-01-31. */
  day: string;
}

export interface CheckResult {
  message: string;
  /** The server's key, if it is not the pinned one. Nothing was sent to that server. */
  untrustedHostKey?: string;
}

export type NothingState = 'no_file' | 'being_written' | 'no_changes';

/** What a connector sends: a file and its bytes, or rows. `nothing` may come at any point, and voids what came before. */
export type Frame =
  | { type: 'file'; name: string; remote?: RemoteFile; more: boolean }
  | { type: 'bytes'; data: Buffer }
  /** Each frame's labels start with those of the frame before. */
  | { type: 'rows'; labels: string[]; rows: Cell[][] }
  | { type: 'note'; text: string }
  | { type: 'watermark'; watermark: Watermark }
  | { type: 'nothing'; state: NothingState; message: string }
  | ({ type: 'checked' } & CheckResult);

/**
 * Reads one kind of server. It uses no database of Rowgate's, so that a relay can run it. Whatever is cut short must
 * throw. `ended` fires when the task is over, however it ended: that is when to close connections.
 */
export interface Connector<Own extends Settings = Settings> {
  check(access: Access<Own>, ended: AbortSignal): Promise<CheckResult>;
  fetch(access: Access<Own>, ended: AbortSignal, request: FetchRequest): AsyncIterable<Frame>;
  /** Must be safe to repeat. */
  archive?(access: Access<Own>, ended: AbortSignal, request: ArchiveRequest): Promise<void>;
}

export type Order =
  { action: 'check' } | ({ action: 'fetch' } & FetchRequest) | ({ action: 'archive' } & ArchiveRequest);

/** Plain data, so that it can be sent to a relay. */
export type Task = Access & Order;

export const CONNECT_TIMEOUT_MS = 20_000;
/** How many rows a connector gathers into one frame. */
export const FRAME_ROWS = 1000;
