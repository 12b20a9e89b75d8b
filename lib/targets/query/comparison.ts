import { foldKey, foldKeySql } from '../key-text';
import type { ValueType } from '../types';
import { createValueReader } from '../values/reader';
import { resolveDateCall } from './date-calls';

/** How the values of one type compare, said once for SQL and once for JavaScript. Both work on keys. */
export interface Comparison {
  /** Fields of one family can be compared with each other. */
  family: 'text' | 'number' | 'float' | 'moment' | 'boolean' | 'uuid' | 'time';
  keyOfLiteral(literal: string): string | { problem: string };
  keyOfStored(stored: string): string;
  compare(a: string, b: string): number;
  keySql(columnSql: string): string;
  /** The type for these keys as parameters, chosen so that the column's index serves. */
  parameterType(keys: string[]): string;
}

const same = (text: string): string => text;
const ANY_DECIMAL: ValueType = { kind: 'decimal', precision: null, scale: null };
const BEYOND_NUMBERS: Record<string, number> = { '-Infinity': -1, Infinity: 1, NaN: 2 };

function literalReader(type: ValueType): Comparison['keyOfLiteral'] {
  return (literal) => {
    const text = literal.trim();
    if (text === '') return { problem: 'is empty. Give a value to compare with.' };
    return createValueReader(type, { decimalSeparator: '.', timeZone: 'UTC' }, () => [text]).read(text);
  };
}

function compareCodePoints(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

function compareBeyondNumbers(a: string, b: string): number | null {
  return a in BEYOND_NUMBERS || b in BEYOND_NUMBERS ? (BEYOND_NUMBERS[a] ?? 0) - (BEYOND_NUMBERS[b] ?? 0) : null;
}

function compareDecimals(a: string, b: string): number {
  const scaled = (number: string): bigint => {
    const [whole, fraction = ''] = number.split('.');
    return BigInt(whole + fraction.padEnd(Math.max(a.length, b.length), '0'));
  };
  return compareBeyondNumbers(a, b) ?? Number(scaled(a) - scaled(b));
}

export const TEXT_COMPARISON: Comparison = {
  family: 'text',
  keyOfLiteral: (literal) => (literal.includes('\0') ? { problem: 'holds a NUL character.' } : foldKey(literal)),
  keyOfStored: foldKey,
  compare: compareCodePoints,
  keySql: (columnSql) => foldKeySql(`${columnSql}::text`),
  parameterType: () => 'text',
};

function spelledInOrder(family: Comparison['family'], type: ValueType, sqlType: string): Comparison {
  return {
    family,
    keyOfLiteral: literalReader(type),
    keyOfStored: same,
    compare: compareCodePoints,
    keySql: same,
    parameterType: () => sqlType,
  };
}

export function comparisonFor(type: ValueType): Comparison {
  switch (type.kind) {
    case 'integer':
    case 'decimal':
      return {
        ...spelledInOrder('number', ANY_DECIMAL, 'numeric'),
        compare: compareDecimals,
        parameterType: (keys) => (keys.every((key) => /^-?\d{1,18}$/.test(key)) ? 'int8' : 'numeric'),
      };
    case 'float': {
      const exact = (text: string): string => String(type.bytes === 4 ? Math.fround(Number(text)) : Number(text));
      const read = literalReader(type);
      return {
        ...spelledInOrder('float', type, 'float8'),
        keyOfLiteral: (literal) => mapKey(read(literal), exact),
        keyOfStored: exact,
        compare: (a, b) => compareBeyondNumbers(a, b) ?? Number(a) - Number(b),
      };
    }
    case 'date':
    case 'datetime': {
      const moment = (text: string): string => (text.length === 10 ? `${text} 00:00:00` : text.replace('+00', ''));
      const read = literalReader({ kind: 'datetime', zoned: true, precision: 6 });
      return {
        ...spelledInOrder('moment', type, 'timestamp'),
        keyOfLiteral: (literal) => mapKey(read(resolveDateCall(literal.trim())), moment),
        keyOfStored: moment,
      };
    }
    case 'time':
      return spelledInOrder('time', { kind: 'time', precision: 6 }, 'time');
    case 'boolean':
    case 'uuid':
      return spelledInOrder(type.kind, type, type.kind);
    default:
      return TEXT_COMPARISON;
  }
}

function mapKey(key: string | { problem: string }, change: (key: string) => string): string | { problem: string } {
  return typeof key === 'string' ? change(key) : key;
}
