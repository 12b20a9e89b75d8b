import type { TypedCell } from '@/lib/staging/types';
import { cleanText } from '../key-text';
import type { Value } from '../types';
import { parseTaggedJson, printJsonb, type TaggedJson } from './json-text';
import { isProblem, type Problem } from './types';

export type ListItem = string | TypedCell | null;

const ARRAY_ITEM = /\s*(?:"([^"\\]*(?:\\.[^"\\]*)*)"\s*|([^\s"{},\\][^"{},\\]*))(,|\}$)/sy;

/** The items of PostgreSQL's text for an array of one dimension, or null for any other text. */
export function parseArrayText(text: string): Value[] | null {
  if (text === '{}') return [];
  if (text[0] !== '{') return null;
  const items: Value[] = [];
  ARRAY_ITEM.lastIndex = 1;
  for (let match = ARRAY_ITEM.exec(text); match; match = ARRAY_ITEM.exec(text)) {
    const bare = match[2]?.trim();
    if (bare === undefined) items.push(match[1].replace(/\\(.)/gs, '$1'));
    else items.push(bare.toUpperCase() === 'NULL' ? null : bare);
    if (match[3] === '}') return items;
  }
  return null;
}

/** As PostgreSQL prints an array of these items. */
export function printArrayText(items: Value[]): string {
  const printed = items.map((item) => {
    if (item === null) return 'NULL';
    return /^$|^null$|[{}",\\ \t\n\v\f\r]/i.test(item) ? `"${item.replace(/["\\]/g, '\\$&')}"` : item;
  });
  return `{${printed.join(',')}}`;
}

/**
 * The cleaned items of a list cell: a JSON array, PostgreSQL's array text, or items between semicolons or,
 * where it has none, commas. In the last form, blank items are left out.
 */
export function splitList(text: string): ListItem[] | Problem {
  if (text[0] === '{' && text.endsWith('}')) {
    const items = parseArrayText(text)?.map((item) => item && cleanText(item));
    return items ?? { problem: 'is not a flat list. Write it like a, b, c or ["a", "b", "c"].' };
  }
  if (text[0] === '[' && text.endsWith(']')) {
    const json = parseTaggedJson(text);
    if (!Array.isArray(json)) return { problem: 'is not a valid JSON list. Write it like ["a", "b", "c"] or a, b, c.' };
    const items = json.map(jsonItem);
    return items.find(isProblem) ?? (items as ListItem[]);
  }
  return text
    .split(text.includes(';') ? ';' : ',')
    .map(cleanText)
    .filter(Boolean);
}

function jsonItem(item: TaggedJson): ListItem | Problem {
  if (item === null) return null;
  if (typeof item !== 'string') return printJsonb(item);
  return item[0] === 'n' ? { type: 'number', text: item.slice(1) } : cleanText(item.slice(1));
}
