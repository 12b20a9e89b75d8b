import { parseDecimal, printDecimal } from './decimal-text';
import type { Problem } from './types';

/** JSON in which each string starts with `s`, and each number is a string that starts with `n`. */
export type TaggedJson = string | boolean | null | TaggedJson[] | { [key: string]: TaggedJson };

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const DEEPEST_NESTING = 200;

/** Parses JSON without turning its numbers into floats. Undefined where the text is not JSON. */
export function parseTaggedJson(text: string): TaggedJson | undefined {
  try {
    // Tagging would hide a badly spelt number, so the text is checked as it stands first.
    JSON.parse(text);
    return JSON.parse(
      text.replace(STRING_OR_NUMBER, (token) => (token[0] === '"' ? `"s${token.slice(1)}` : `"n${token}"`)),
    );
  } catch {
    return undefined;
  }
}

class Unstorable extends Error {}

/** As PostgreSQL prints jsonb: keys by length, then by bytes, and numbers without an exponent. */
export function printJsonb(json: TaggedJson, spellNumber = (printed: string) => printed): string | Problem {
  function print(value: TaggedJson, depth: number): string {
    if (depth > DEEPEST_NESTING)
      throw new Unstorable(`is nested more than ${DEEPEST_NESTING} levels deep. Flatten it.`);
    if (typeof value === 'string') return value[0] === 's' ? printString(value) : spellNumber(printNumber(value));
    if (value === null || typeof value === 'boolean') return String(value);
    if (Array.isArray(value)) return `[${value.map((item) => print(item, depth + 1)).join(', ')}]`;
    const keys = Object.keys(value).map((key) => ({ key, bytes: Buffer.from(key) }));
    keys.sort((a, b) => a.bytes.length - b.bytes.length || Buffer.compare(a.bytes, b.bytes));
    return `{${keys.map(({ key }) => `${printString(key)}: ${print(value[key], depth + 1)}`).join(', ')}}`;
  }
  try {
    return print(json, 0);
  } catch (error) {
    if (error instanceof Unstorable) return { problem: error.message };
    throw error;
  }
}

function printString(tagged: string): string {
  if (tagged.includes('\0') || !tagged.isWellFormed()) {
    throw new Unstorable('holds a NUL or half of a character, which PostgreSQL cannot store. Remove it.');
  }
  return JSON.stringify(tagged.slice(1));
}

function printNumber(tagged: string): string {
  const number = parseDecimal(tagged.slice(1), '.');
  if (!number) throw new Unstorable('holds a number with an exponent above 999. Write it as text.');
  return printDecimal(number);
}
