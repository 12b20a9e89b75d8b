import { comparisonFor } from '@/lib/targets/query/comparison';
import { quoteName, type TargetColumn, type TargetTable, type Value } from '@/lib/targets/types';
import type { RecordStore, Values } from '@/lib/transform/record-store';
import { columnsSql, keyColumn } from './record-sql';

const MOST_RECORDS = 2_000_000;
/** Of a table whose records are kept too, and not only their keys. */
const MOST_KEPT_CHARACTERS = 50_000_000;
const MOST_QUEUED = 20_000;
const SCAN_PAGE = 20_000;
const SCAN_MS_PER_RECORD = 0.004;
const LEAST_SCAN_MS = 20;

interface ColumnKeys {
  place: number;
  keyOf(stored: string): string;
  ids: Map<string, string | string[]>;
  /** The keys of queued inserts, which have no id yet. Null stands for a default that is yet to be worked out. */
  queued: Set<string | null>;
}

/**
 * Answers lookups by equality on one table from memory, once they have cost as much as reading the table would.
 * A key lists every record that has it or was given it, and a written record is no longer kept. So a write that is
 * still queued, or is later refused or taken back, only sends the lookups that touch it to the database.
 */
export class EqualityIndex {
  private readonly columns = new Map<TargetColumn, ColumnKeys>();
  private readonly kept = new Map<string, string>();
  private keptCharacters = 0;
  private spentMs = 0;
  private recordCount: number | null = null;

  constructor(
    private readonly store: RecordStore,
    private readonly table: TargetTable,
  ) {
    store.watch(table, (write) => (write ? this.noteWrite(write.id, write.values) : this.forget()));
  }

  spend(milliseconds: number): void {
    this.spentMs += milliseconds;
  }

  /** Whether the column's keys are in memory. They are read now if that has come to pay. */
  covers(column: TargetColumn): boolean {
    if (this.columns.has(column)) return true;
    if (this.spentMs < LEAST_SCAN_MS || column.generated === 'computed') return false;
    this.recordCount ??= this.countRecords();
    if (this.recordCount > MOST_RECORDS || this.spentMs < this.recordCount * SCAN_MS_PER_RECORD) return false;
    this.scan(column);
    return true;
  }

  /** The ids of the records that may have this key. Those that are still kept do. */
  candidates(column: TargetColumn, key: string): string[] {
    const keys = this.columns.get(column) as ColumnKeys;
    if (keys.queued.has(key) || keys.queued.has(null)) {
      this.store.flush(this.table);
      keys.queued.clear();
    }
    const ids = keys.ids.get(key) ?? [];
    return typeof ids === 'string' ? [ids] : ids;
  }

  record(id: string): Value[] | undefined {
    const text = this.kept.get(id);
    return text === undefined ? undefined : JSON.parse(text);
  }

  private countRecords(): number {
    const sql = `select count(*)::text from (select from ${this.table.sqlName} limit ${MOST_RECORDS + 1}) t`;
    return Number(this.store.query([this.table], sql, [])[0][0]);
  }

  private scan(column: TargetColumn): void {
    const { table } = this;
    const key = keyColumn(table);
    const keys = {
      place: table.columns.indexOf(column),
      keyOf: comparisonFor(column.type).keyOfStored,
      ids: new Map(),
      queued: new Set<string | null>(),
    };
    const order = `t.${quoteName(key.name)}`;
    for (let last: Value = null; ; ) {
      const keeps = this.columns.size === 0 && this.keptCharacters < MOST_KEPT_CHARACTERS;
      const selected = columnsSql([key, column, ...(keeps ? table.columns : [])]);
      const after: string = last === null ? `${order} is not null` : `${order} > $1::text::${key.sqlType}`;
      const sql = `select ${selected} from ${table.sqlName} t where ${after} order by ${order} limit ${SCAN_PAGE}`;
      const rows = this.store.query([table], sql, last === null ? [] : [last]);
      for (const [id, value, ...record] of rows as string[][]) {
        list(keys, value, id);
        if (keeps) this.keep(id, JSON.stringify(record));
      }
      if (rows.length < SCAN_PAGE) break;
      last = rows[rows.length - 1][0];
    }
    this.columns.set(column, keys);
  }

  private keep(id: string, record: string): void {
    this.kept.set(id, record);
    this.keptCharacters += record.length;
  }

  private noteWrite(id: string | null, values: Values): void {
    if (id !== null) this.kept.delete(id);
    for (const [column, keys] of this.columns) {
      const value = values[keys.place];
      if (id !== null) list(keys, value, id);
      else if (keys.queued.size >= MOST_QUEUED || (value === undefined && column.defaultSql !== null))
        keys.queued.add(null);
      else if (typeof value === 'string') keys.queued.add(keys.keyOf(value));
    }
  }

  private forget(): void {
    this.columns.clear();
    this.kept.clear();
    this.keptCharacters = 0;
    this.spentMs = 0;
    this.recordCount = null;
  }
}

function list({ ids, keyOf }: ColumnKeys, value: Value | undefined, id: string): void {
  if (value === null || value === undefined) return;
  const key = keyOf(value);
  const listed = ids.get(key);
  if (listed === undefined) ids.set(key, id);
  else if (typeof listed === 'string') ids.set(key, listed === id ? id : [listed, id]);
  else if (listed.at(-1) !== id) listed.push(id);
}
