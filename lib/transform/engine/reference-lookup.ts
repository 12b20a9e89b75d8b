import type { Fault } from '@/lib/history/types';
import type { RecordFinder } from '@/lib/targets/records/finder';
import type { KeyPart } from '@/lib/targets/records/record-key';
import type { StoredRecord, Values } from '@/lib/targets/records/table-reader';
import type { Origin } from '@/lib/targets/records/write';
import type { TargetTable } from '@/lib/targets/types';
import { isProblem, type Problem, type ValueReader } from '@/lib/targets/values/types';
import type { RecordStore } from '../record-store';
import type { Lookup, Miss } from './lookup';
import type { Supply } from './supply';
import { batchesOf } from './update-records';

const REMEMBERED_TEXTS = 5000;

export interface ReferenceSpec {
  table: TargetTable;
  /** The field that is matched, with a reader for its type. */
  part: KeyPart;
  values: ValueReader;
  /** Of the column that the foreign key points at. */
  valueIndex: number;
  finder: RecordFinder;
  store: RecordStore;
  supply: Supply;
}

/** Finds the record that a reference names, comparing like a key. */
export class ReferenceLookup implements Lookup {
  readonly kind = 'record';
  private readonly keys = new Map<string, string | null>();

  constructor(readonly spec: ReferenceSpec) {}

  /** Null for text that the matched field could not hold. */
  keyOf(text: string): string | null {
    let key = this.keys.get(text);
    if (key === undefined) {
      const value = this.spec.values.read(text);
      key = isProblem(value) ? null : this.spec.part.normalise(value);
      if (this.keys.size < REMEMBERED_TEXTS) this.keys.set(text, key);
    }
    return key;
  }

  find(text: string): string | Miss {
    const key = this.keyOf(text);
    const records = key === null ? [] : this.spec.finder.find(key);
    return this.valueOf(records) ?? { text, matches: records.length > 1 ? records.length : 0 };
  }

  /** What `find` is likely to say, where that needs no query. */
  peek(text: string): string | undefined {
    const key = this.keyOf(text);
    return key === null ? undefined : this.valueOf(this.spec.finder.peek(key));
  }

  /** Whether what `peek` said during this batch still holds. */
  isUntouched(text: string): boolean {
    return this.spec.finder.isUntouched(this.keyOf(text) as string);
  }

  prefetch(texts: string[]): void {
    this.spec.values.prefetch?.(texts);
    const keys = new Set<string>();
    for (const text of texts) {
      const key = this.keyOf(text);
      if (key !== null) keys.add(key);
    }
    this.spec.finder.prefetch(keys);
  }

  explain({ matches }: Miss): ReturnType<Lookup['explain']> {
    const { table, part } = this.spec;
    const field = `${part.column.name} of`;
    return matches
      ? {
          reason: 'ambiguous_reference',
          phrase: `is the ${field} ${matches} ${table.name} records. Look it up by a field that is unique.`,
        }
      : {
          reason: 'unknown_reference',
          phrase: `is not the ${field} any ${table.name} record. Correct it, or add the record.`,
        };
  }

  isSupplied(text: string): boolean {
    const key = this.keyOf(text);
    return key !== null && this.spec.supply.has(key);
  }

  /** Once every row has had its turn: the keys that were taken to be supplied, and that no record has. */
  unsuppliedKeys(): string[] {
    const { supply, finder } = this.spec;
    return [...batchesOf(supply.assumedKeys())].flatMap((keys) => {
      finder.startBatch();
      finder.prefetch(keys);
      return keys.filter((key) => !finder.find(key).length);
    });
  }

  create(text: string, { cause }: Origin): Fault | Problem | null {
    const { table, part, values, store } = this.spec;
    const value = values.read(text);
    if (isProblem(value)) return value;
    const record: Values = new Array(table.columns.length).fill(undefined);
    record[part.index] = value;
    // A record made from its code would otherwise have no name to show, or be refused for the lack of one.
    const display = table.columns.findIndex(({ name }) => name === table.displayColumn);
    const { type, notNull, defaultSql } = table.columns[display];
    if (type.kind === 'text' && notNull && defaultSql === null) record[display] ??= text;
    const result = store.insert(table, record, cause);
    return result.ok ? null : result.fault;
  }

  private valueOf(records: readonly StoredRecord[] | undefined): string | undefined {
    return records?.length === 1 ? (records[0].values[this.spec.valueIndex] ?? undefined) : undefined;
  }
}
