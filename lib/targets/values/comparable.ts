import type { ValueType } from '../types';
import { shortestDecimal } from './decimal-text';
import { parseTaggedJson, printJsonb } from './json-text';
import { parseArrayText, printArrayText } from './list-text';

/**
 * Turns a value as PostgreSQL prints it into text that is the same for equal values, such as 10.5 and 10.50.
 * Null for the types whose printed text already is.
 */
export function comparable(type: ValueType): ((stored: string) => string) | null {
  if (type.kind === 'decimal') return type.precision === null ? shortestDecimal : null;
  if (type.kind === 'json') return comparableJson;
  const item = type.kind === 'array' && comparable(type.element);
  if (!item) return null;
  return (stored) => {
    const items = parseArrayText(stored);
    return items ? printArrayText(items.map((value) => value && item(value))) : stored;
  };
}

function comparableJson(stored: string): string {
  const json = parseTaggedJson(stored);
  const printed = json === undefined ? stored : printJsonb(json, shortestDecimal);
  return typeof printed === 'string' ? printed : stored;
}
