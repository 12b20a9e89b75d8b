import type { Change, Fault } from '@/lib/history/types';
import type { Values } from '@/lib/targets/records/table-reader';
import type { NotedWrite } from '@/lib/targets/records/write';
import type { Catalog, TargetTable, Value } from '@/lib/targets/types';

export type { Values };

export type WriteResult = { ok: true; id: string } | { ok: false; fault: Fault };

/**
 * The run's transaction as scripts see it. Every call blocks the engine's thread until it is answered.
 * A write is done at once, recorded in the run's changes, and taken back if its row ends skipped or in error.
 */
export interface RecordStore {
  readonly catalog: Catalog;
  /** Sees all earlier writes to `tables`. Select every column as text. A refused query ends the run. */
  query(tables: TargetTable[], sql: string, parameters: (Value | Value[])[]): Value[][];
  /** Slower than `query`, but a refusal only throws. */
  tryQuery: RecordStore['query'];
  /** A number that changes whenever the table may have, for caching answers. */
  revision(table: TargetTable): number;
  /** Null means that any of the table's records may have changed. */
  watch(table: TargetTable, listener: (write: NotedWrite | null) => void): void;
  /** Settles the writes that are queued for the table. */
  flush(table: TargetTable): void;
  read(table: TargetTable, id: string): Value[] | null;
  insert(table: TargetTable, values: Values, cause: Change['cause']): WriteResult;
  update(table: TargetTable, id: string, values: Values, cause: Change['cause']): WriteResult;
  delete(table: TargetTable, id: string, cause: Change['cause']): WriteResult;
}
