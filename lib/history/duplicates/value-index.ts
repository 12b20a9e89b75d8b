import { looseHash } from './loose-hash';
import { core, stem } from './spelling';
import type { ComparedField, ComparedRecord } from './types';

/** A value that more other records hold says nothing about any of them. */
export const MOST_HOLDERS = 3;
export const WHOLE_NAME = '';

/** One way for two records to meet: texts with the same `core`. */
interface Lens {
  /** The field, or `WHOLE_NAME` for all the name fields together. The key's lenses have none. */
  label?: string;
  textOf(values: string[]): string;
}

/** A copy that does not keep alive the large text that its values were cut from. */
export function detached({ id, row, values }: ComparedRecord): ComparedRecord {
  // No stored value can hold a NUL.
  const [copiedId, ...copies] = [id, ...values].join('\0').split('\0');
  return { id: copiedId, row, values: copies };
}

function lensesOf(fields: ComparedField[]): Lens[] {
  const placesOf = (role: ComparedField['role']) => [...fields.keys()].filter((at) => fields[at].role === role);
  const [keys, names] = [placesOf('key'), placesOf('name')];
  // The letter keeps the numbers of two parts from running together.
  const joined = (places: number[], between: string, partOf = (text: string, _at: number) => text) => {
    if (places.length === 1) return (values: string[]) => partOf(values[places[0]], places[0]);
    return (values: string[]) => places.map((at) => partOf(values[at], at)).join(between);
  };
  const keyLenses = [joined(keys, 'ǀ'), joined(keys, 'ǀ', (text, at) => (fields[at].isText ? stem(text) : text))];
  return [
    ...(keys.some((at) => fields[at].isText) ? keyLenses.map((textOf) => ({ textOf })) : []),
    ...[...placesOf('identifier'), ...placesOf('supporting')].map((at) => ({
      label: fields[at].name,
      textOf: joined([at], ''),
    })),
    ...(names.length ? [{ label: WHOLE_NAME, textOf: joined(names, ' ') }] : []),
  ];
}

/** Finds, in one pass over any number of records, those that share a rare value with some inserts. */
export class ValueIndex {
  private readonly lenses: Lens[];
  /** By insert and lens; -1 where the insert has no text. */
  private readonly slotsOfInserts: Int32Array;
  /** An open hash table. By slot: its hash, how many records give it, and the last row that inserted one. */
  private readonly hashes: Float64Array;
  private readonly counts: Int32Array;
  private readonly lastRows: Int32Array;
  /** By slot, the records that could be an original. */
  private readonly holders = new Map<number, ComparedRecord[]>();

  constructor(
    fields: ComparedField[],
    private readonly inserts: ComparedRecord[],
  ) {
    this.lenses = lensesOf(fields);
    this.slotsOfInserts = new Int32Array(inserts.length * this.lenses.length).fill(-1);
    const size = 2 ** Math.ceil(Math.log2(this.slotsOfInserts.length * 2 + 1));
    this.hashes = new Float64Array(size);
    this.counts = new Int32Array(size);
    this.lastRows = new Int32Array(size);
    for (const [insert, { row, values }] of inserts.entries()) {
      for (const [lens, { textOf }] of this.lenses.entries()) {
        const text = textOf(values);
        const hash = looseHash(text, lens << 16);
        const slot = this.slotFor(hash);
        if (!this.hashes[slot] && !core(text)) continue;
        this.hashes[slot] = hash;
        this.lastRows[slot] = row;
        this.slotsOfInserts[insert * this.lenses.length + lens] = slot;
      }
    }
  }

  /** Call with every record that was there before, and with every insert of the run. */
  add(record: ComparedRecord): void {
    let copy: ComparedRecord | undefined;
    for (let lens = 0; lens < this.lenses.length; lens++) {
      const slot = this.slotFor(looseHash(this.lenses[lens].textOf(record.values), lens << 16));
      if (!this.hashes[slot]) continue;
      const others = this.counts[slot]++;
      if (others === MOST_HOLDERS + 1) this.holders.delete(slot);
      if (others > MOST_HOLDERS || record.row >= this.lastRows[slot]) continue;
      copy ??= detached(record);
      if (!this.holders.get(slot)?.push(copy)) this.holders.set(slot, [copy]);
    }
  }

  /** The earlier records that share a rare value with an insert. */
  candidates(insert: number): ComparedRecord[] {
    const found: ComparedRecord[] = [];
    for (let lens = 0; lens < this.lenses.length; lens++) {
      for (const holder of this.holders.get(this.slotOf(insert, lens)) ?? [])
        if (holder.row < this.inserts[insert].row && !found.includes(holder)) found.push(holder);
    }
    return found;
  }

  /** How many other records have the insert's value in a field, or its whole name. */
  otherHolders(insert: number, label: string): number {
    const lens = this.lenses.findIndex((each) => each.label === label);
    const slot = lens < 0 ? -1 : this.slotOf(insert, lens);
    return slot < 0 ? 0 : this.counts[slot] - 1;
  }

  private slotOf(insert: number, lens: number): number {
    return this.slotsOfInserts[insert * this.lenses.length + lens];
  }

  /** The slot that has the hash, or the empty one where it would go. */
  private slotFor(hash: number): number {
    const mask = this.hashes.length - 1;
    let slot = hash & mask;
    while (this.hashes[slot] && this.hashes[slot] !== hash) slot = (slot + 1) & mask;
    return slot;
  }
}
