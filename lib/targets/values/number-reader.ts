import { createColumnVote } from './column-vote';
import { type DecimalMark, parseDecimal, printDecimal, shortestDecimal } from './decimal-text';
import { fitNumber, type NumberType } from './fit-number';
import type { Problem, ValueReader, WholeColumn } from './types';

/** The only spelling that is a number under both marks, and a different one: 1.200 or 1,200. */
const AMBIGUOUS = /^[+\-−]?[1-9]\d{0,2}[.,]\d{3}(?:[eE][+-]?\d{1,3})?$/;
const SAFE_INTEGER_DIGITS = { 2: 4, 4: 9, 8: 18 };
const NOT_A_NUMBER = { problem: 'is not a number. Use digits, such as 1234.50.' };

export function createNumberReader(
  type: NumberType,
  saved: DecimalMark | undefined,
  wholeColumn: WholeColumn,
): ValueReader {
  const canonical = canonicalSpelling(type);
  let groupsByComma = false;
  const vote = createColumnVote(wholeColumn, (text) => {
    if (!AMBIGUOUS.test(text)) return demandedMark(text);
    // In a column of whole numbers, 1,234 can only be grouped. A point is too often a decimal to assume the same.
    if (type.kind === 'integer' && /,(?!000)/.test(text)) groupsByComma = true;
    return undefined;
  });

  function readWith(text: string, mark: DecimalMark): string | Problem {
    const number = parseDecimal(text, mark);
    return number ? fitNumber(number, type) : NOT_A_NUMBER;
  }

  function readSaved(text: string, mark: DecimalMark): string | Problem {
    const answer = readWith(text, mark);
    if (answer !== NOT_A_NUMBER || !demandedMark(text)) return answer;
    return {
      problem: `is not a number with “${mark}” as its decimal separator. Correct it, or change decimalSeparator.`,
    };
  }

  function readAmbiguous(text: string): string | Problem {
    if (vote.ofWholeColumn().size === 0 && groupsByComma) vote.cast('.');
    const mark = vote.winner();
    if (mark) return readWith(text, mark);
    const readings = (['.', ','] as const).flatMap((each) => parseDecimal(text, each) ?? []);
    const spelt = readings.map((number) => shortestDecimal(printDecimal(number)));
    return {
      problem: `could be ${spelt.join(' or ')}. Set the field map’s number format (decimalSeparator) to say which.`,
    };
  }

  return {
    read(cell) {
      if (typeof cell !== 'string') return readWith(cell.text, '.');
      if (canonical?.test(cell)) {
        if (type.kind === 'integer' || saved === '.' || !cell.includes('.')) return cell;
        if (saved) return readSaved(cell, saved);
        vote.cast('.');
        return cell;
      }
      if (saved) return readSaved(cell, saved);
      if (AMBIGUOUS.test(cell)) return readAmbiguous(cell);
      const mark = demandedMark(cell);
      if (mark) vote.cast(mark);
      return readWith(cell, mark ?? '.');
    },
    settled() {
      const decimalSeparator = saved ? undefined : vote.winner();
      return decimalSeparator ? { decimalSeparator } : {};
    },
  };
}

/** The mark under which alone this text, known not to be ambiguous, is a number. */
function demandedMark(text: string): DecimalMark | undefined {
  if (!/[.,]/.test(text)) return undefined;
  if (parseDecimal(text, '.')) return '.';
  return parseDecimal(text, ',') ? ',' : undefined;
}

/** Matches text that is surely in range, unambiguous, and spelt as PostgreSQL prints it. */
function canonicalSpelling(type: NumberType): RegExp | null {
  const integer = (digits: number) => `(?:0|-?[1-9]\\d{0,${digits - 1}})`;
  if (type.kind === 'integer') return new RegExp(`^${integer(SAFE_INTEGER_DIGITS[type.bytes])}$`);
  if (type.kind === 'float') return new RegExp(`^${integer(6)}$`);
  const unambiguous = '(?!-?[1-9]\\d{0,2}\\.\\d{3}$)';
  if (type.precision === null) return new RegExp(`^${unambiguous}${integer(100)}(?:\\.\\d{1,100})?$`);
  const scale = type.scale ?? 0;
  const digits = type.precision - scale;
  if (scale < 0 || digits < 1) return null;
  if (scale === 0) return new RegExp(`^${integer(digits)}$`);
  return new RegExp(`^${scale === 3 ? unambiguous : ''}${integer(digits)}\\.\\d{${scale}}$`);
}
