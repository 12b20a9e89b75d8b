import { type Cell, cellText } from '@/lib/staging/types';
import { cleanText } from '../key-text';
import type { ValueType } from '../types';
import { createValueReader } from '../values/reader';
import { type ColumnFormat, isProblem } from '../values/types';
import type { FieldType } from './schema';

// Numbers to a reader, but a number field would not give them back as they are, or they are seldom quantities.
const CODES = /^\+|^-?0\d|\d{16}|[a-z]|^[\d\s]*\s[\d\s]*$|^\d+(\.\d+){3}$/i;
const DATE_FORMATS = [{ dateFormat: 'dd/MM/yyyy' }, { dateFormat: 'MM/dd/yyyy' }];
const DECIMAL_FORMATS: ColumnFormat[] = [{ decimalSeparator: '.' }, { decimalSeparator: ',' }];

interface Candidate {
  type: FieldType;
  fits(cell: NonNullable<Cell>, text: string): boolean;
}

function candidates(type: FieldType, valueType: ValueType, formats: ColumnFormat[], unlike?: RegExp): Candidate[] {
  return formats.map((format) => {
    const reader = createValueReader(valueType, { ...format, timeZone: 'UTC' }, () => []);
    return { type, fits: (cell, text) => !unlike?.test(text) && !isProblem(reader.read(cell)) };
  });
}

/** Finds the narrowest type that reads every cell of a column under one format. */
export class TypeGuesser {
  private hasValues = false;
  private readonly firstSpellings = new Set<string>();
  private remaining = [
    ...candidates('integer', { kind: 'integer', bytes: 8 }, [{}], new RegExp(`${CODES.source}|[.,]`, 'i')),
    ...candidates('decimal', { kind: 'decimal', precision: null, scale: null }, DECIMAL_FORMATS, CODES),
    ...candidates('boolean', { kind: 'boolean' }, [{}]),
    ...candidates('date', { kind: 'date' }, DATE_FORMATS, /:/),
    ...candidates('datetime', { kind: 'datetime', zoned: true, precision: 6 }, DATE_FORMATS),
  ];

  /** Once it is text, more cells change nothing. */
  get settled(): boolean {
    return this.remaining.length === 0;
  }

  add(cell: Cell): void {
    const text = cleanText(cellText(cell));
    if (!cell || text === '' || (typeof cell !== 'string' && cell.type === 'error')) return;
    this.hasValues = true;
    if (this.firstSpellings.size < 2) this.firstSpellings.add(text.toLowerCase());
    const cleaned = typeof cell === 'string' ? text : cell;
    for (const candidate of this.remaining) {
      if (!candidate.fits(cleaned, text)) this.remaining = this.remaining.filter((other) => other !== candidate);
    }
  }

  result(): FieldType {
    const type = (this.hasValues && this.remaining[0]?.type) || 'text';
    // A column of nothing but F, or NO, is as likely a sex or a country.
    const unsure = this.firstSpellings.size === 1 && !/^(true|false|yes)$/.test([...this.firstSpellings][0]);
    return type === 'boolean' && unsure ? 'text' : type;
  }
}
