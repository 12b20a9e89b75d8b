import { cleanText, foldKey } from '@/lib/targets/key-text';
import { looseHash } from './loose-hash';
import { bare, core, stem, withoutAccents, withoutZeros, wordsOf } from './spelling';
import type { ValueChange } from './types';

const ADDRESS_FORMATS: [name: string, spell: (first: string, last: string) => string][] = [
  ['first.last', (first, last) => `${first}.${last}`],
  ['flast', (first, last) => first[0] + last],
  ['f.last', (first, last) => `${first[0]}.${last}`],
  ['first_last', (first, last) => `${first}_${last}`],
  ['first-last', (first, last) => `${first}-${last}`],
  ['firstlast', (first, last) => first + last],
  ['firstl', (first, last) => first + last[0]],
  ['first.l', (first, last) => `${first}.${last[0]}`],
  ['last.first', (first, last) => `${last}.${first}`],
  ['lastfirst', (first, last) => last + first],
  ['lastf', (first, last) => last + first[0]],
  ['first', (first) => first],
  ['last', (_, last) => last],
];

/** Null where the two are the same, or where one is no other spelling of the other. `name` is the record's. */
export function describeChange(original: string, inserted: string, name = ''): ValueChange | null {
  const [from, to] = [foldKey(original), foldKey(inserted)];
  if (!from || !to || cleanText(original) === cleanText(inserted)) return null;
  if (from === to) return { kind: 'case', phrase: 'differs only in capital letters' };
  if (withoutZeros(from) === withoutZeros(to))
    return { kind: 'zeros', phrase: `${to.length < from.length ? 'lost its' : 'gained'} leading zeros` };
  if (withoutAccents(from) === withoutAccents(to)) return { kind: 'punctuation', phrase: 'differs only in accents' };
  return (
    addressChange(from, to, name) ??
    (isPunctuatedAnew(from, to)
      ? { kind: 'punctuation', phrase: 'differs only in punctuation or spaces' }
      : affixChange(cleanText(original), cleanText(inserted)))
  );
}

// 1-23 and 12-3 are different numbers; 123 may be either. So are -5 and 5.
function isPunctuatedAnew(from: string, to: string): boolean {
  if (looseHash(from) !== looseHash(to) || !core(from) || /^-\d/.test(from) !== /^-\d/.test(to)) return false;
  const [ours, theirs] = [from, to].map((text) => withoutZeros(text).match(/\d+/g) ?? []);
  return ours.length !== theirs.length || ours.join() === theirs.join();
}

function addressChange(from: string, to: string, name: string): ValueChange | null {
  const [[oldBox, oldDomain], [newBox, newDomain]] = [from.split('@'), to.split('@')];
  if (oldBox === newBox)
    return oldDomain && newDomain ? { kind: 'domain', phrase: `moved from @${oldDomain} to @${newDomain}` } : null;
  // A number tells namesakes apart, so it must be the same.
  const [oldLetters, newLetters] = [oldBox, newBox].map((box) => box.replace(/\d+$/, ''));
  if (oldBox.slice(oldLetters.length) !== newBox.slice(newLetters.length)) return null;
  // Only in an address can the two sides of a dot or a dash be taken for a name.
  for (const text of [name.replace(/\d+/g, ''), ...(oldDomain ? [oldLetters, newLetters] : [])]) {
    const words = wordsOf(text);
    if (words.length < 2) continue;
    const [first, last] = text.includes(',') ? [words[1], words[0]] : [words[0], words[words.length - 1]];
    const [was, is] = [oldLetters, newLetters].map(
      (letters) => ADDRESS_FORMATS.find(([, spell]) => spell(first, last) === letters)?.[0],
    );
    if (!was || !is) continue;
    const at = (domain?: string) => (domain ? `@${oldDomain === newDomain ? '' : domain}` : '');
    return { kind: 'address_format', phrase: `changed from ${was}${at(oldDomain)} to ${is}${at(newDomain)}` };
  }
  return null;
}

function affixChange(original: string, inserted: string): ValueChange | null {
  const gained = addedAffix(original, inserted);
  const lost = addedAffix(inserted, original);
  if (gained || lost) return { kind: 'affix', phrase: gained ? `gained ${gained}` : `lost ${lost}` };
  const [from, to] = [original, inserted].map((text) => /^(\D*)\d+(\D*)$/.exec(text));
  if (!from || !to || original.includes('@') || !core(stem(original)) || core(stem(original)) !== core(stem(inserted)))
    return null;
  const [was, is] = [from, to].map(([, prefix, suffix]) => `${prefix}123${suffix}`);
  return { kind: 'other_affix', phrase: `changed from the form ${was} to ${is}` };
}

function addedAffix(short: string, long: string): string | null {
  const [part, whole] = [short.toLowerCase(), long.toLowerCase()];
  if (!bare(part) || whole.length <= part.length) return null;
  const extra = long.length - short.length;
  if (whole.endsWith(part) && isBreak(whole, extra)) return `the prefix “${long.slice(0, extra)}”`;
  // A bare number on the end is how a second jsmith is told from the first.
  if (whole.startsWith(part) && isBreak(whole, part.length) && !/^\d+$/.test(whole.slice(part.length)))
    return `the suffix “${long.slice(short.length)}”`;
  return null;
}

/** Whether cutting the text here splits neither a word nor a number. */
function isBreak(text: string, at: number): boolean {
  return !/^(\d\d|\p{L}\p{L})$/u.test(text.slice(at - 1, at + 1));
}
