import { cleanText } from '@/lib/targets/key-text';
import { describeChange } from './describe-change';
import { core, wordsOf } from './spelling';
import type { ChangeKind, ComparedField, ComparedRecord } from './types';
import { MOST_HOLDERS, WHOLE_NAME } from './value-index';

/** An insert beside an earlier record that it may repeat. Fields are given by their places. */
export interface Pair {
  insert: ComparedRecord;
  original: ComparedRecord;
  bothInFile: boolean;
  /** What the key's fields did. `kind` is null for a change that follows no rule. */
  keyChange: { kind: ChangeKind | null; text: string } | null;
  /** Fields with the same value, as firm evidence or as weak: a few other records have it too, say. */
  sole: number[];
  shared: number[];
  /** Identifiers that have unrelated values. */
  conflicts: number[];
  names: 'same_and_rare' | 'same' | 'undecided' | 'different';
}

export function nameOf(fields: ComparedField[], { values }: ComparedRecord): string {
  return values.filter((value, at) => value && fields[at].role === 'name').join(' ');
}

/** Null where the original has the very key, so that it cannot have been there to match. */
export function comparePair(
  fields: ComparedField[],
  records: Pick<Pair, 'insert' | 'original' | 'bothInFile'>,
  otherHolders: (label: string) => number,
): Pair | null {
  const { insert, original, bothInFile } = records;
  const name = nameOf(fields, insert);
  const nameCore = core(name);
  const names = nameCore ? compareNames(nameOf(fields, original), name, otherHolders(WHOLE_NAME)) : 'undecided';
  const pair: Pair = { insert, original, bothInFile, names, keyChange: null, sole: [], shared: [], conflicts: [] };
  const keyChanges: NonNullable<Pair['keyChange']>[] = [];
  for (const [at, field] of fields.entries()) {
    const [from, to] = [original.values[at], insert.values[at]];
    if (field.role === 'key') {
      const change = changeOfKey(field, from, to, name);
      if (change) keyChanges.push(change);
    } else if (field.role !== 'name') {
      const ours = core(to);
      const theirs = from === to ? ours : core(from);
      if (!ours || !theirs) continue;
      const holders = otherHolders(field.name);
      // A link that is made from the name says little more than the name does.
      const echoesName = field.role === 'supporting' && nameCore !== '' && ours.includes(nameCore);
      if (ours === theirs && holders <= MOST_HOLDERS) (holders === 1 && !echoesName ? pair.sole : pair.shared).push(at);
      if (ours !== theirs && field.role === 'identifier' && !isRespelt(from, to, name)) pair.conflicts.push(at);
    }
  }
  if (!keyChanges.length) return fields.some(({ role }) => role === 'key') ? null : pair;
  const kind = keyChanges.every((change) => change.kind) ? keyChanges[0].kind : null;
  pair.keyChange = { kind, text: keyChanges.map(({ text }) => text).join(', and ') };
  return pair;
}

// E17 and C17 may be an employee and a contractor.
function isRespelt(from: string, to: string, name: string): boolean {
  const kind = describeChange(from, to, name)?.kind;
  return kind !== undefined && kind !== 'other_affix';
}

function changeOfKey(
  { name: field, isText }: ComparedField,
  from: string,
  to: string,
  name: string,
): Pair['keyChange'] {
  if (!cleanText(to)) return { kind: null, text: `${field} is blank in the file` };
  if (!cleanText(from)) return { kind: null, text: `${field} was blank in the original` };
  if (cleanText(from) === cleanText(to)) return null;
  const change = isText ? describeChange(from, to, name) : null;
  return { kind: change?.kind ?? null, text: `${field} ${change?.phrase ?? 'has a new value'}` };
}

function compareNames(from: string, to: string, otherHolders: number): Pair['names'] {
  if (from === to || core(from) === core(to)) return otherHolders === 1 ? 'same_and_rare' : 'same';
  if (!core(from)) return 'undecided';
  const [oldWords, newWords] = [wordsOf(from), wordsOf(to)];
  if (oldWords.toSorted().join() === newWords.toSorted().join()) return 'same';
  // People marry and places are renamed, so part of a name is enough not to count against a pair.
  return newWords.some((word) => word.length > 1 && oldWords.includes(word)) ? 'undecided' : 'different';
}
