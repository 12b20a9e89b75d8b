import { LOCK_SPACES } from '@/db/locks';
import type { Catalog, TargetTable } from '../types';
import { Defaults } from './defaults';
import { type FinderSpec, RecordFinder } from './finder';
import type { BlockingSession } from './session';
import { type StoredRecord, TableReader, type Values } from './table-reader';
import type { NotedWrite, Write } from './write';
import { WriteQueue } from './write-queue';

interface TableState {
  reader: TableReader;
  finders: RecordFinder[];
  lastWrite: Write | null;
  revision: number;
  locked: boolean;
}

/** Takes the lock that lets only one transaction at a time load a table. */
export function lockTableSql(table: TargetTable): string {
  // An oid is unsigned; the lock's key is not.
  return `select pg_advisory_xact_lock(${LOCK_SPACES.targetTable}, ${table.oid | 0})::text`;
}

/** The target tables as one transaction sees and changes them. */
export class Workspace {
  readonly defaults: Defaults;
  readonly queue: WriteQueue;
  /** The writes that went through, in order, until the run's history takes them. */
  journal: Write[] = [];
  lastWrite: Write | null = null;
  private readonly tables = new Map<TargetTable, TableState>();
  /** How to take back what was done since `beginTentative`. */
  private tentative: { journalLength: number; reversals: (() => void)[] } | null = null;
  private sideEffects = 0;
  private readonly watchers: { table: TargetTable; listener(write: NotedWrite | null): void }[] = [];

  /** A preview takes no locks and spends no ids. */
  constructor(
    readonly session: BlockingSession,
    readonly catalog: Catalog,
    private readonly isPreview: boolean,
  ) {
    this.defaults = new Defaults(session, !isPreview);
    this.queue = new WriteQueue(session, this.defaults, (write) => this.settle(write), isPreview);
  }

  reader(table: TargetTable): TableReader {
    return this.stateOf(table).reader;
  }

  /** Make every finder before the first write. */
  finder(table: TargetTable, spec: FinderSpec): RecordFinder {
    const state = this.stateOf(table);
    const finder = new RecordFinder(state.reader, spec, this.session, () => this.queue.flush());
    state.finders.push(finder);
    return finder;
  }

  startBatch(): void {
    for (const { finders } of this.tables.values()) for (const finder of finders) finder.startBatch();
  }

  /** Queues a write. Its `before` must have been read after any earlier write to that record had settled. */
  write(write: Write): Write {
    const state = this.stateOf(write.reader.table);
    if (!state.locked && !this.isPreview) this.session.query(lockTableSql(write.reader.table));
    state.locked = true;
    state.lastWrite = write;
    this.lastWrite = write;
    state.revision++;
    if (write.reader.table.hasTriggers || write.kind === 'delete') this.sideEffects++;
    for (const finder of state.finders) finder.noteQueued(write);
    this.tellWatchers(write, write.before?.id ?? null, write.values);
    this.queue.add(write);
    return write;
  }

  watch(table: TargetTable, listener: (write: NotedWrite | null) => void): void {
    this.watchers.push({ table, listener });
  }

  /** Makes the writes so far visible to a query of these tables. */
  flushFor(tables: TargetTable[]): void {
    for (const [table, { lastWrite }] of this.tables) {
      if (lastWrite?.settled === false && (table.hasTriggers || tables.includes(table))) this.queue.flush();
    }
  }

  /** Changes whenever the table may have: triggers and cascades can reach any table. */
  revision(table: TargetTable): number {
    return this.stateOf(table).revision + this.sideEffects;
  }

  read(table: TargetTable, id: string, whole = false): StoredRecord | null {
    this.flushFor([table]);
    return this.reader(table).byIds([id], { whole })[0] ?? null;
  }

  get isTentative(): boolean {
    return this.tentative !== null;
  }

  /** From here until `endTentative`, writes can be taken back together. */
  beginTentative(): void {
    if (this.tentative) return;
    this.queue.flush();
    this.session.query('savepoint tentative');
    this.tentative = { journalLength: this.journal.length, reversals: [] };
  }

  onTakeBack(reversal: () => void): void {
    this.tentative?.reversals.push(reversal);
  }

  endTentative(keep: boolean): void {
    if (!this.tentative) return;
    this.queue.flush();
    const { journalLength, reversals } = this.tentative;
    this.tentative = null;
    this.session.query(`${keep ? '' : 'rollback to tentative; '}release tentative`);
    if (keep) return;
    for (const reversal of reversals.reverse()) reversal();
    this.journal.length = journalLength;
    this.sideEffects++;
  }

  private settle(write: Write): void {
    write.settled = true;
    if (!write.fault) {
      const { finders } = this.stateOf(write.reader.table);
      if (write.kind !== 'delete')
        write.after = { id: write.recordId, version: null, place: write.place, values: write.merged() };
      for (const finder of finders) finder.noteChange(write.before, write.after);
      if (write.kind === 'insert') this.tellWatchers(write, write.recordId, write.values);
      this.tentative?.reversals.push(() => {
        this.tellWatchers(write, write.recordId, write.before?.values ?? []);
        for (const finder of finders) finder.noteChange(write.after, write.before);
      });
      this.defaults.noteWritten(write);
      if (write.changesSomething) this.journal.push(write);
    }
    write.onSettled?.(write);
  }

  private tellWatchers({ reader, kind }: Write, id: string | null, values: Values): void {
    for (const { table, listener } of this.watchers) {
      if (reader.table.hasTriggers || kind === 'delete') listener(null);
      else if (table === reader.table) listener({ id, values });
    }
  }

  private stateOf(table: TargetTable): TableState {
    let state = this.tables.get(table);
    if (!state) {
      state = {
        reader: new TableReader(table, this.session),
        finders: [],
        lastWrite: null,
        revision: 0,
        locked: false,
      };
      this.tables.set(table, state);
    }
    return state;
  }
}
