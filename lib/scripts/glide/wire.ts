// What the Glide API inside QuickJS asks of the host about records.
import type { TypedCell } from '@/lib/staging/types';
import type { TargetTable, Value } from '@/lib/targets/types';

/** A value that a script gave, with as much of its type as a field can use. */
export type ScriptValue =
  | string
  | TypedCell
  /** `yyyy-MM-dd HH:mm:ss` in UTC. */
  | { type: 'moment'; text: string }
  /** An array or a plain object. */
  | { type: 'json'; text: string; json: string }
  /** A record's primary key. */
  | { type: 'record'; text: string; table: string };

export type Term = [field: string, operator: string, value: string | string[]];

export interface RecordQuery {
  table: string;
  /** All must hold. Each is an encoded query, or terms of which one must hold. */
  where: (string | Term[])[];
  orderBy: { field: string; descending: boolean }[];
  limit: number | null;
}

export interface FoundRecords {
  first: Value[][];
  /** The ids of the rest as they stood at the query, a page to each, to be given to `page`. */
  later: string[];
  count: number;
}

export type Aggregate = [name: string, field: string | null];

export interface AggregateQuery extends RecordQuery {
  groupBy: string[];
  aggregates: Aggregate[];
  having: { aggregate: Aggregate; operator: string; value: string }[];
  orderByAggregate: Aggregate[];
}

/** Values to write, by the column's place in its table. */
export type Assignments = Record<number, Value>;

export interface RecordsHost {
  table(name: string): TargetTable | null;
  find(query: RecordQuery): FoundRecords;
  page(table: string, ids: string): Value[][];
  /** The groups' fields, then their aggregates. */
  aggregate(query: AggregateQuery): Value[][];
  /** The record whose column has exactly this stored value. */
  recordWith(table: string, column: string, value: string): Value[] | null;
  convert(table: string, column: number, value: ScriptValue, asDisplayed: boolean): Value;
  /** Inserts where `id` is null. Answers the record as saved. */
  save(table: string, id: string | null, assignments: Assignments): Value[];
  remove(table: string, id: string): void;
}
