import { quoteName, type TargetTable, type Value } from '../types';
import { asText } from './column-sql';
import type { BlockingSession, Parameter, Pending } from './session';

/** A record's values in the order of its table's columns. `undefined` is a field not set, or not read. */
export type Values = (Value | undefined)[];

export interface StoredRecord {
  id: string;
  /** The row's `xmin` when it was read. Null once this transaction has written it, and so holds its lock. */
  version: string | null;
  /** Its `ctid`, where this transaction has written it more than once. */
  place?: string;
  values: Values;
}

interface ReadOptions {
  lock?: boolean;
  /** Every column, wanted or not. */
  whole?: boolean;
}

/** Reads a table's records, with the columns that the run has asked for and no others. */
export class TableReader {
  readonly idIndex: number;
  /** Whether what is stored can differ from what was written, and so must be read back. */
  readonly mayAlterValues: boolean;
  private readonly wanted = new Set<number>();

  constructor(
    readonly table: TargetTable,
    private readonly session: BlockingSession,
  ) {
    this.idIndex = this.indexOf(table.primaryKey);
    this.mayAlterValues =
      table.hasTriggers ||
      table.columns.some(
        ({ type, generated }) => generated === 'computed' || type.kind === 'other' || type.kind === 'json',
      );
    // What a trigger changes in other fields is part of the run's history, and of its undo.
    this.want(table.hasTriggers ? table.columns.keys() : [this.idIndex]);
  }

  indexOf(columnName: string): number {
    return this.table.columns.findIndex((column) => column.name === columnName);
  }

  /** Call before any record is read. */
  want(indexes: Iterable<number>): void {
    for (const index of indexes) this.wanted.add(index);
  }

  where(condition: string, parameters: Parameter[]): StoredRecord[] {
    return this.start(condition, parameters, [...this.wanted]).wait();
  }

  byIds(ids: string[], options?: ReadOptions): StoredRecord[] {
    return this.startByIds(ids, options).wait();
  }

  startByIds(ids: string[], { lock, whole }: ReadOptions = {}): Pending<StoredRecord[]> {
    if (!ids.length) return { wait: () => [] };
    const idColumn = this.table.columns[this.idIndex];
    const condition = `${quoteName(idColumn.name)} = any($1::text[]::${idColumn.sqlType}[])`;
    const indexes = whole ? this.table.columns.keys() : this.wanted;
    return this.start(lock ? `${condition} for no key update` : condition, [ids], [...indexes]);
  }

  private start(condition: string, parameters: Parameter[], indexes: number[]): Pending<StoredRecord[]> {
    const { columns, sqlName } = this.table;
    const list = indexes.map((index) => asText(columns[index]));
    const rows = this.session.startQuery(`select ${list}, xmin::text from ${sqlName} where ${condition}`, parameters);
    const toRecord = (row: Value[]): StoredRecord => {
      const values: Values = new Array(columns.length).fill(undefined);
      for (let at = 0; at < indexes.length; at++) values[indexes[at]] = row[at];
      return { id: values[this.idIndex] as string, version: row[indexes.length], values };
    };
    return { wait: () => rows.wait().map(toRecord) };
  }

  /** The planner's guess at the number of records, which needs neither a scan nor fresh statistics. */
  estimateCount(): number {
    const [[plan]] = this.session.query(`explain select from ${this.table.sqlName}`);
    return Number(/ rows=(\d+)/.exec(plan as string)?.[1]);
  }
}
