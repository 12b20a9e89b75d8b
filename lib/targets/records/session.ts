import type { Value } from '../types';

export type Parameter = Value | Value[];

export interface Statement {
  sql: string;
  parameters?: Parameter[];
  /** The input of a `COPY ... FROM STDIN`, without its last line end. */
  copy?: Uint8Array;
  /** Writing any other number of records counts as a refusal, with the code `COUNT_MISMATCH`. */
  expectedCount?: number;
}

export const COUNT_MISMATCH = 'count_mismatch';
export const LOCK_TIMED_OUT = '55P03';

/** PostgreSQL's error for one of several statements. */
export interface Refusal {
  statement: number;
  code: string;
  message: string;
  detail?: string;
  where?: string;
  constraint?: string;
  column?: string;
}

export type Attempt = { rows: Value[][] } | { refusal: Refusal };

export interface Pending<T> {
  wait(): T;
}

/** A transaction that another thread holds. Select every column as text. */
export interface BlockingSession {
  /** A failure here ends the transaction. */
  query(sql: string, parameters?: Parameter[]): Value[][];
  /** The same, but it returns at once. */
  startQuery(sql: string, parameters: Parameter[]): Pending<Value[][]>;
  /** Starts the statements, all or none, and returns at once. `rows` are those of each in turn. */
  attempt(statements: Statement[]): Pending<Attempt>;
  /** Starts a query outside the transaction, which does not wait for the writes under way. */
  queryAside(sql: string): Pending<Value[][]>;
  /** The output of a `COPY ... TO STDOUT`, in pieces of whole lines. */
  copyOut(sql: string): Iterable<Buffer>;
}
