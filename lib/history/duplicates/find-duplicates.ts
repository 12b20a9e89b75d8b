import type { IdSet } from '@/lib/targets/records/id-set';
import { comparePair, nameOf, type Pair } from './compare-pair';
import type { ComparedField, ComparedRecord, FieldComparison, Finding } from './types';
import { ValueIndex } from './value-index';
import { certaintyOf, createScale } from './weigh-pairs';

const LONGEST_VALUE = 200;

export type FoundDuplicate = Finding & { pair: Pair };

/** Judges some of a run's inserts. `everyRecord` is the table before the run, and then all of the run's inserts. */
export async function* findDuplicates(
  fields: ComparedField[],
  inserts: ComparedRecord[],
  everyRecord: AsyncIterable<ComparedRecord[]>,
  named: IdSet,
): AsyncGenerator<FoundDuplicate> {
  const index = new ValueIndex(fields, inserts);
  for await (const records of everyRecord) for (const record of records) index.add(record);
  const pairsByInsert = inserts.map((insert, at) =>
    index.candidates(at).flatMap((original) => {
      const records = { insert, original, bothInFile: named.has(original.id) };
      return comparePair(fields, records, (label) => index.otherHolders(at, label)) ?? [];
    }),
  );
  const weigh = createScale(fields, pairsByInsert.flat(), inserts.length);
  for (const pairs of pairsByInsert) {
    const [best, ...others] = pairs
      .map((pair) => ({ pair, points: weigh(pair) }))
      .filter(({ points }) => certaintyOf(points))
      .sort((a, b) => a.pair.original.row - b.pair.original.row || b.points - a.points);
    if (!best) continue;
    // Between two originals that fit as well, a person must choose.
    const isTied = others.some(({ pair, points }) => pair.original.row === 0 && points === best.points);
    const certainty = isTied ? 'possible' : (certaintyOf(best.points) ?? 'possible');
    yield describe(
      fields,
      best.pair,
      certainty,
      others.map(({ pair }) => pair.original),
    );
  }
}

function cut(text: string): string {
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE).toWellFormed()}…` : text;
}

function describe(
  fields: ComparedField[],
  pair: Pair,
  certainty: Finding['certainty'],
  others: ComparedRecord[],
): FoundDuplicate {
  const { insert, original, names, bothInFile } = pair;
  const compare = (at: number): FieldComparison => ({
    field: fields[at].name,
    original: cut(original.values[at]),
    inserted: cut(insert.values[at]),
  });
  const placesOf = (role: ComparedField['role']) => [...fields.keys()].filter((at) => fields[at].role === role);
  const label = (record: ComparedRecord) => cut(nameOf(fields, record) || record.values.find(Boolean) || record.id);
  const isSameName = names === 'same' || names === 'same_and_rare';
  const changedNames = placesOf('name').filter((at) => original.values[at] !== insert.values[at]);
  const resemblance = {
    name: label(insert),
    originalName: label(original),
    originalRow: original.row || null,
    bothInFile,
    key: placesOf('key').map(compare),
    keyChange: pair.keyChange && cut(pair.keyChange.text),
    agreeing: [...pair.sole, ...pair.shared, ...(isSameName ? placesOf('name') : [])].map(compare),
    differing: [...pair.conflicts, ...(isSameName ? [] : changedNames)].map(compare),
    others: others.map((other) => ({ id: other.id, name: label(other) })),
  };
  return { row: insert.row, certainty, recordId: insert.id, originalId: original.id, resemblance, pair };
}
