import type { Change, Fault } from '@/lib/history/types';
import type { StoredRecord, TableReader, Values } from './table-reader';

/** Which row of which map a write is for, and why. */
export type Origin = Pick<Change, 'step' | 'row' | 'cause'>;

/** Values that a record has or may come to have. A queued insert has no id, and is noted again once it is settled. */
export interface NotedWrite {
  id: string | null;
  values: Values;
}

/** One insert, update or delete, from when it is queued until the database has answered. */
export class Write {
  settled = false;
  /** Why the database refused it. */
  fault: Fault | null = null;
  /** The record as the write left it. */
  after: StoredRecord | null = null;
  /** The `ctid` that an update gave the record, if that was asked for. */
  place: string | undefined = undefined;
  /** On the first insert of a COPY: what was sent, which history stores too. */
  copied: { lines: Uint8Array; count: number } | null = null;

  constructor(
    readonly kind: Change['kind'],
    readonly reader: TableReader,
    public before: StoredRecord | null,
    /** For an update, only the fields that change. */
    public values: Values,
    readonly origin: Origin,
    readonly onSettled?: (write: Write) => void,
  ) {}

  get recordId(): string {
    return this.before ? this.before.id : (this.values[this.reader.idIndex] as string);
  }

  /** The record's values if the write goes through. */
  merged(): Values {
    const { before, values } = this;
    return before ? before.values.map((value, index) => (values[index] === undefined ? value : values[index])) : values;
  }

  /** Takes the values that were really stored, where triggers or PostgreSQL's own spelling may have changed them. */
  adopt(stored: Values): void {
    const old = this.before?.values;
    this.values = old
      ? stored.map((value, index) => (old[index] === undefined || value === old[index] ? undefined : value))
      : stored;
    this.copied = null;
  }

  /** False for an update that turned out to store what was already there. */
  get changesSomething(): boolean {
    return this.kind !== 'update' || this.values.some((value) => value !== undefined);
  }
}
