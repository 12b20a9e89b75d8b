import { foldKey } from '@/lib/targets/key-text';

const BEYOND_ASCII = /[\u0080-\uffff]/;
const LEADING_ZEROS = /(?<!\d)0+(?=\d)/g;
const PLACEHOLDER = /^(0|x+|9{4,}|na|none|null|nil|tbd|tba|unknown|unassigned|pending|test|default)$/;

export function withoutAccents(text: string): string {
  return BEYOND_ASCII.test(text) ? text.normalize('NFD').replace(/[\u0300-\u036f]/g, '') : text;
}

export function withoutZeros(text: string): string {
  return text.includes('0') ? text.replace(LEADING_ZEROS, '') : text;
}

/** Its letters and digits alone, in small letters and without accents. */
export function bare(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase().replace(/[^a-z0-9]+/g, '');
  return withoutAccents(foldKey(text)).replace(/[^\p{L}\p{M}\p{N}]+/gu, '');
}

export function wordsOf(text: string): string[] {
  return withoutAccents(foldKey(text)).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** What is left whatever the case, punctuation and leading zeros. Empty for a blank, or a stand-in such as N/A. */
export function core(text: string): string {
  const left = withoutZeros(bare(text));
  return PLACEHOLDER.test(left) ? '' : left;
}

/** What is left when a prefix, a suffix or a mail domain changes: the longest number, or else the longest word. */
export function stem(text: string): string {
  const at = text.indexOf('@');
  if (at > 0) return text.slice(0, at);
  const parts: string[] = text.match(/\d+/g) ?? wordsOf(text);
  return parts.reduce((longest, part) => (part.length >= longest.length ? part : longest), '');
}
