import { createColumnVote } from './column-vote';
import { type DecimalMark, parseDecimal, printDecimal, shortestDecimal } from './decimal-text';
import { fitNumber, type NumberType } from './fit-number';
import { numberShortcut } from './number-shortcut';
import type { Problem, ValueReader, WholeColumn } from './types';

/** The only spelling that is a number under both marks, and a different one: 1.200 or 1,200. */
const AMBIGUOUS = /^[+\-−]?[1-9]\d{0,2}[.,]\d{3}(?:[eE][+-]?\d{1,3})?$/;
const NOT_A_NUMBER = { problem: 'is not a number. Use digits, such as 1234.50.' };

export function createNumberReader(
  type: NumberType,
  saved: DecimalMark | undefined,
  wholeColumn: WholeColumn,
): ValueReader {
  const shortcut = numberShortcut(type);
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
      if (typeof cell !== 'string') return shortcut(cell.text) ?? readWith(cell.text, '.');
      const quick = shortcut(cell);
      if (quick !== null) {
        if (type.kind === 'integer' || saved === '.' || !cell.includes('.')) return quick;
        if (saved) return readSaved(cell, saved);
        vote.cast('.');
        return quick;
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
