import { cellText } from '@/lib/staging/types';
import type { ValueType } from '../types';
import { createDateReader, createTimeReader } from './date-reader';
import { createListReader, itemsOf } from './list-reader';
import { createNumberReader } from './number-reader';
import { readBoolean, readJson, readText, readUuid } from './plain-values';
import type { ValueFormat, ValueReader, WholeColumn } from './types';

/**
 * Reads one column's cells for one field. `wholeColumn` is called at most once, at the first value that could be
 * read in two ways.
 */
export function createValueReader(type: ValueType, format: ValueFormat, wholeColumn: WholeColumn): ValueReader {
  const { read, settled } = readerFor(type, format, wholeColumn);
  return {
    read: (cell) =>
      typeof cell !== 'string' && cell.type === 'error'
        ? { problem: 'is an error in the spreadsheet, not a value. Correct the cell, and save the file again.' }
        : read(cell),
    settled,
  };
}

function withoutFormat(read: ValueReader['read']): ValueReader {
  return { read, settled: () => ({}) };
}

function readerFor(type: ValueType, format: ValueFormat, wholeColumn: WholeColumn): ValueReader {
  switch (type.kind) {
    case 'integer':
    case 'decimal':
    case 'float':
      return createNumberReader(type, format.decimalSeparator, wholeColumn);
    case 'date':
    case 'datetime':
      return createDateReader(type, format, wholeColumn);
    case 'array':
      return createListReader(type.element, readerFor(type.element, format, itemsOf(wholeColumn)));
    case 'time':
      return withoutFormat(createTimeReader(type.precision, format.dateFormat));
    case 'boolean':
      return withoutFormat((cell) => readBoolean(cellText(cell)));
    case 'uuid':
      return withoutFormat((cell) => readUuid(cellText(cell)));
    case 'json':
      return withoutFormat((cell) => readJson(cellText(cell), type.binary));
    case 'text':
      return withoutFormat((cell) => readText(cellText(cell), type.maxLength));
    case 'enum':
    case 'other':
      return withoutFormat((cell) => readText(cellText(cell), null));
  }
}
