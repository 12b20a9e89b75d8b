import type { MessagePort } from 'node:worker_threads';
import { type ErrorCode, isRowgateError, RowgateError } from '@/lib/errors';
import type { HistoryPage } from '@/lib/history/history-writer';
import type { LogLine } from '@/lib/scripts/types';
import type { StoredBlock } from '@/lib/staging/scan-blocks';
import type { Attempt, Parameter, Statement } from '@/lib/targets/records/session';
import type { Value } from '@/lib/targets/types';

/** What the engine's thread can ask of the thread that holds the transaction. */
export interface HostCalls {
  query(sql: string, parameters?: Parameter[]): Value[][];
  attempt(statements: Statement[]): Attempt;
  queryAside(sql: string): Value[][];
  saveHistory(page: HistoryPage): void;
  saveLog(lines: LogLine[]): void;
}

/** What it can read from there piece by piece. */
export interface HostStreams {
  copyOut(sql: string): Uint8Array;
  stagedBlocks(importSetId: number): StoredBlock;
}

export type Host = {
  [Name in keyof HostCalls]: (...args: Parameters<HostCalls[Name]>) => Promise<ReturnType<HostCalls[Name]>>;
} & {
  [Name in keyof HostStreams]: (...args: Parameters<HostStreams[Name]>) => AsyncIterator<ReturnType<HostStreams[Name]>>;
};

/** With `stream`, it asks for the next piece of the stream that the request with that id opened. */
export interface Request {
  id: number;
  name: keyof Host;
  args: unknown[];
  stream?: number;
}

export interface SentError {
  code: ErrorCode | null;
  message: string;
  stack?: string;
}

export type Answer<T = unknown> = { value: T } | { error: SentError };
export type Reply = Answer & { id: number };

/** One job's line between the threads. `bell` counts replies, so that the engine can sleep until the next. */
export interface Line {
  port: MessagePort;
  bell: Int32Array;
}

export function toSentError(error: unknown): SentError {
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  return { code: isRowgateError(error) ? error.code : null, message, stack };
}

export function unwrap<T>(answer: Answer<T>): T {
  if ('value' in answer) return answer.value;
  const { code, message, stack } = answer.error;
  throw Object.assign(code ? new RowgateError(code, message) : new Error(message), { stack });
}
