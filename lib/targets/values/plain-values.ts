import { parseTaggedJson, printJsonb } from './json-text';
import type { Problem } from './types';

const BOOLEANS = new Map([
  ...['true', 't', 'yes', 'y', '1'].map((spelling) => [spelling, 'true'] as const),
  ...['false', 'f', 'no', 'n', '0'].map((spelling) => [spelling, 'false'] as const),
]);
const CANONICAL_UUID = /^[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}$/;
const ANY_UUID = /^(?:urn:uuid:)?([\da-f]{8})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{12})$/;

export function readText(text: string, maxLength: number | null): string | Problem {
  if (text.includes('\0')) return { problem: 'holds a NUL character, which PostgreSQL cannot store. Remove it.' };
  if (!text.isWellFormed()) return { problem: 'holds half of a character, which PostgreSQL cannot store. Remove it.' };
  if (maxLength === null || text.length <= maxLength) return text;
  let length = 0;
  for (const _ of text) length++;
  if (length <= maxLength) return text;
  return { problem: `is ${length} characters long, and the field holds ${maxLength}. Shorten it, or widen the field.` };
}

export function readBoolean(text: string): string | Problem {
  if (text === 'true' || text === 'false') return text;
  return (
    BOOLEANS.get(text.toLowerCase()) ?? {
      problem: 'is not true or false. Use true/false, yes/no or 1/0, or add a value mapping.',
    }
  );
}

export function readUuid(text: string): string | Problem {
  if (CANONICAL_UUID.test(text)) return text;
  const match = ANY_UUID.exec(text.toLowerCase().replace(/^\{(.*)\}$/, '$1'));
  return match?.slice(1).join('-') ?? { problem: 'is not a UUID. Use 32 hex digits, with or without dashes.' };
}

export function readJson(text: string, binary: boolean): string | Problem {
  const json = parseTaggedJson(text);
  if (json === undefined) return { problem: 'is not valid JSON. Check its brackets, and put text in double quotes.' };
  return binary ? printJsonb(json) : readText(text, null);
}
