import { hasKeyIndex } from '../key-index';
import type { KeyTable } from './key-table';
import { probe } from './probe';
import { type KeyPart, keyOf } from './record-key';
import { fingerprintOf, lineColumns, scanKeys } from './scan';
import type { BlockingSession, Pending } from './session';
import type { StoredRecord, TableReader, Values } from './table-reader';
import type { Write } from './write';

export type FindMethod = 'probe' | 'scan';

export interface FinderSpec {
  parts: KeyPart[];
  /** The columns, beside the key, whose changes a caller must see. Null is all of them. */
  watched: number[] | null;
  /** The columns that `findUnchanged` compares. */
  printed: number[] | null;
  /** How many keys will be looked up. */
  lookups: number;
  /** Left out, the cheaper one is chosen. */
  method?: FindMethod;
}

/** A probe costs about as much as scanning this many records. */
const RECORDS_PER_PROBE = 10;
/** Without an index each probe reads the whole table, so after this many it is scanned once and for all. */
const UNINDEXED_PROBES = 2;
const FEW_LOOKUPS = 1000;
const CACHED_KEYS = 20_000;
/** A key with more records than this is remembered for the whole run, rather than read again for each batch. */
const CROWD = 500;
const NONE: readonly StoredRecord[] = [];

/** Finds a table's records by key, as they stand after every write so far, queued ones included. */
export class RecordFinder {
  private cache = new Map<string, readonly StoredRecord[]>();
  private readonly crowdedKeys: string[] = [];
  /** The last write to each key since `startBatch`, or unsettled then. */
  private written = new Map<string, Write>();
  /** The last insert whose key is only known once the database has made it. */
  private unforeseen: Write | null = null;
  private scanned: KeyTable | null = null;
  private probesLeft: number | null = null;
  private readonly createdIndex: number;
  private readonly printedLine: number[];

  constructor(
    readonly reader: TableReader,
    private readonly spec: FinderSpec,
    private readonly session: BlockingSession,
    private readonly flushWrites: () => void,
  ) {
    this.createdIndex = reader.indexOf('sys_created_on');
    this.printedLine = lineColumns(spec.parts, spec.printed ?? []);
    reader.want([...spec.parts.map((part) => part.index), ...(spec.watched ?? [])]);
    if (this.createdIndex >= 0) reader.want([this.createdIndex]);
  }

  keyOf(values: Values): string {
    return keyOf(this.spec.parts, values);
  }

  /** The records with this key, the one to prefer first. */
  find(key: string): readonly StoredRecord[] {
    if (this.written.get(key)?.settled === false || this.unforeseen?.settled === false) this.flushWrites();
    const known = this.peek(key);
    if (!known) this.startLoading([key]).wait();
    return known ?? this.cache.get(key) ?? NONE;
  }

  /** What `find` would say if no write were waiting, or undefined if that takes a query. */
  peek(key: string): readonly StoredRecord[] | undefined {
    return this.cache.get(key) ?? (this.scanned?.has(key) === false ? NONE : undefined);
  }

  /** Whether an answer that was given after `startBatch` still holds. */
  isUntouched(key: string): boolean {
    return !this.unforeseen && !(this.written.size && this.written.has(key));
  }

  /** The id of the key's only record, if a scan saw it with exactly these values. It costs no query. */
  findUnchanged(key: string, values: Values): string | null {
    return this.keyTable()?.soleMatch(key, () => fingerprintOf(values, this.printedLine)) ?? null;
  }

  startBatch(): void {
    // A reference's few records are asked for again and again; a target's are not.
    if (!this.spec.watched || this.cache.size > CACHED_KEYS) this.forgetAllButCrowds();
    const unsettled = new Map<string, Write>();
    for (const [key, write] of this.written) if (!write.settled) unsettled.set(key, write);
    this.written = unsettled;
    if (this.unforeseen?.settled) this.unforeseen = null;
  }

  /** Reads in one go the records that `find` will be asked for. */
  prefetch(keys: Iterable<string>): void {
    this.startPrefetch(keys).wait();
  }

  /** No write may settle before the wait, or the records read would miss it. */
  startPrefetch(keys: Iterable<string>): Pending<void> {
    const missing: string[] = [];
    for (const key of keys) if (!this.peek(key)) missing.push(key);
    return missing.length ? this.startLoading(missing) : { wait() {} };
  }

  /** The scan, if this finder makes one. It is made on first use. */
  keyTable(): KeyTable | null {
    this.probesLeft ??= this.affordableProbes();
    if (!this.scanned && this.probesLeft === 0) {
      this.flushWrites();
      this.scanned = scanKeys(this.session, this.reader, this.spec);
    }
    return this.scanned;
  }

  noteQueued(write: Write): void {
    const { parts, watched } = this.spec;
    const isSet = (index: number) => write.values[index] !== undefined;
    if (write.kind === 'update' && watched && !watched.some(isSet) && !parts.some(isMovedBy, write)) return;
    if (write.before) this.written.set(this.keyOf(write.before.values), write);
    if (write.kind === 'delete') return;
    this.written.set(this.keyOf(write.merged()), write);
    if (parts.some(isMadeByDatabase, write)) this.unforeseen = write;
  }

  /** Keeps what is known in step with a write that went through, or was taken back. */
  noteChange(before: StoredRecord | null, after: StoredRecord | null): void {
    const oldKey = before && this.keyOf(before.values);
    const newKey = after && this.keyOf(after.values);
    if (before && oldKey !== null) {
      this.scanned?.forgetPrint(oldKey);
      if (oldKey !== newKey) this.replaceCached(oldKey, before.id, null);
    }
    if (after && newKey !== null) {
      if (oldKey !== newKey) this.scanned?.add(newKey, after.id);
      this.replaceCached(newKey, after.id, after);
    }
  }

  private forgetAllButCrowds(): void {
    this.cache = new Map(this.crowdedKeys.map((key) => [key, this.cache.get(key) as readonly StoredRecord[]]));
  }

  private replaceCached(key: string, id: string, record: StoredRecord | null): void {
    const cached = this.cache.get(key);
    if (!cached) return;
    const at = record && cached.length > 1 ? cached.findIndex((other) => other.id === id) : -1;
    if (record && at >= 0 && cached[at].values[this.createdIndex] === record.values[this.createdIndex]) {
      // It keeps its place, so the many records of a poor key are not sorted again for every row.
      (cached as StoredRecord[])[at] = record;
      return;
    }
    const others = cached.length ? cached.filter((other) => other.id !== id) : [];
    if (record) others.push(record);
    this.cache.set(key, this.inOrder(others));
  }

  private affordableProbes(): number {
    const { method, lookups, parts } = this.spec;
    if (method) return method === 'scan' ? 0 : Infinity;
    if (!parts.some((part) => hasKeyIndex(part.column))) return lookups > FEW_LOOKUPS ? 0 : UNINDEXED_PROBES;
    return lookups <= FEW_LOOKUPS || lookups * RECORDS_PER_PROBE < this.reader.estimateCount() ? Infinity : 0;
  }

  private startLoading(keys: string[]): Pending<void> {
    const scanned = this.keyTable();
    if (!scanned) {
      (this.probesLeft as number)--;
      return { wait: () => this.remember(keys, probe(this.reader, this.spec.parts, keys)) };
    }
    const ids = new Set<string>();
    for (const key of keys) scanned.collect(key, ids);
    const candidates = this.reader.startByIds([...ids]);
    return { wait: () => this.remember(keys, candidates.wait()) };
  }

  private remember(keys: string[], candidates: StoredRecord[]): void {
    const found = new Map<string, StoredRecord[]>();
    for (const record of candidates) {
      const key = this.keyOf(record.values);
      const records = found.get(key);
      if (records) records.push(record);
      else found.set(key, [record]);
    }
    for (const key of keys) {
      const records = this.inOrder(found.get(key)) ?? NONE;
      if (records.length > CROWD && !this.cache.has(key)) this.crowdedKeys.push(key);
      this.cache.set(key, records);
    }
  }

  /** Oldest first where the table says when records were made, then by primary key. */
  private inOrder<Records extends StoredRecord[] | undefined>(records: Records): Records {
    if (!records || records.length < 2) return records;
    const { kind } = this.reader.table.columns[this.reader.idIndex].type;
    const created = (record: StoredRecord) => record.values[this.createdIndex] ?? '\uffff';
    const id = ({ id }: StoredRecord) => (kind === 'integer' ? BigInt(id) : kind === 'decimal' ? Number(id) : id);
    const order = <T>(a: T, b: T) => Number(a > b) - Number(a < b);
    records.sort((a, b) => order(created(a), created(b)) || order(id(a), id(b)));
    return records;
  }
}

function isMovedBy(this: Write, { index, column }: KeyPart): boolean {
  return this.values[index] !== undefined || column.generated === 'computed';
}

function isMadeByDatabase(this: Write, { index, column }: KeyPart): boolean {
  if (column.generated === 'computed') return true;
  return this.kind === 'insert' && this.values[index] === undefined && column.defaultSql !== null;
}
