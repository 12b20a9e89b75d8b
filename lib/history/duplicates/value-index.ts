import { core, stem } from './spelling';
import type { ComparedField, ComparedRecord } from './types';

/** A value that more other records hold says nothing about any of them. */
export const MOST_HOLDERS = 3;

/** One way for two records to meet: a text that both give. Empty text meets nothing. */
interface Lens {
  /** The field, or `WHOLE_NAME` for all the name fields together. The key's lenses have none. */
  label?: string;
  textOf(values: string[]): string;
  slots: Map<string, number>;
}

export const WHOLE_NAME = '';

/** A copy that does not keep alive the large text that its values were cut from. */
export function detached(record: ComparedRecord): ComparedRecord {
  return JSON.parse(JSON.stringify(record));
}

function lensesOf(fields: ComparedField[]): Lens[] {
  const placesOf = (role: ComparedField['role']) => [...fields.keys()].filter((at) => fields[at].role === role);
  const keyBy = (reduce: (text: string) => string, places = placesOf('key')) => {
    const partOf = (values: string[], at: number) => (fields[at].isText ? reduce(values[at]) : values[at]);
    return places.length === 1
      ? (values: string[]) => partOf(values, places[0])
      : (values: string[]) => places.map((at) => partOf(values, at)).join('\t');
  };
  const names = placesOf('name');
  const hasTextKey = fields.some(({ role, isText }) => role === 'key' && isText);
  const lenses: Omit<Lens, 'slots'>[] = [
    ...(hasTextKey ? [{ textOf: keyBy(core) }, { textOf: keyBy(stem) }] : []),
    ...[...placesOf('identifier'), ...placesOf('supporting')].map((at) => ({
      label: fields[at].name,
      textOf: (values: string[]) => core(values[at]),
    })),
    { label: WHOLE_NAME, textOf: (values) => core(names.map((at) => values[at]).join(' ')) },
  ];
  return lenses.map((lens) => ({ ...lens, slots: new Map() }));
}

/** Finds, in one pass over any number of records, those that share a rare value with some inserts. */
export class ValueIndex {
  private readonly lenses: Lens[];
  /** By insert and lens; -1 where the insert has no text. */
  private readonly slotsOfInserts: Int32Array;
  /** By slot: how many records have its text, the last row to insert one, and those that could be an original. */
  private readonly counts: Int32Array;
  private readonly lastRows: Int32Array;
  private readonly holders = new Map<number, ComparedRecord[]>();

  constructor(
    fields: ComparedField[],
    private readonly inserts: ComparedRecord[],
  ) {
    this.lenses = lensesOf(fields);
    const size = inserts.length * this.lenses.length;
    this.slotsOfInserts = new Int32Array(size).fill(-1);
    this.counts = new Int32Array(size);
    this.lastRows = new Int32Array(size);
    let place = 0;
    for (const { row, values } of inserts) {
      for (const { textOf, slots } of this.lenses) {
        const text = textOf(values);
        if (text) {
          const slot = slots.get(text) ?? place;
          if (slot === place) slots.set(text, slot);
          this.slotsOfInserts[place] = slot;
          this.lastRows[slot] = row;
        }
        place++;
      }
    }
  }

  /** Call with every record that was there before, and with every insert of the run. */
  add(record: ComparedRecord): void {
    let copy: ComparedRecord | undefined;
    for (const { textOf, slots } of this.lenses) {
      const slot = slots.size ? slots.get(textOf(record.values)) : undefined;
      if (slot === undefined) continue;
      // One of those counted is the insert itself.
      if (++this.counts[slot] > MOST_HOLDERS + 1) this.holders.delete(slot);
      else if (record.row < this.lastRows[slot]) {
        copy ??= detached(record);
        this.holders.set(slot, [...(this.holders.get(slot) ?? []), copy]);
      }
    }
  }

  /** The earlier records that share a rare value with an insert. */
  candidates(insert: number): ComparedRecord[] {
    const found = new Set<ComparedRecord>();
    for (let lens = 0; lens < this.lenses.length; lens++) {
      for (const holder of this.holders.get(this.slotOf(insert, lens)) ?? [])
        if (holder.row < this.inserts[insert].row) found.add(holder);
    }
    return [...found];
  }

  /** How many other records have the insert's value in a field, or its whole name. */
  otherHolders(insert: number, label: string): number {
    const lens = this.lenses.findIndex((each) => each.label === label);
    return (this.counts[this.slotOf(insert, lens)] ?? 1) - 1;
  }

  private slotOf(insert: number, lens: number): number {
    return this.slotsOfInserts[insert * this.lenses.length + lens];
  }
}
