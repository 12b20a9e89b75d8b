import { type Cell, cellText, type StagingColumn, type TypedCell } from '@/lib/staging/types';

// What lib/export writes and open-export.ts reads. Rowgate's own columns come first, so that a row that is
// too long stays so.

/** The first header, by which an export is known. It survives being opened and saved in a spreadsheet. */
export const EXPORT_MARK = 'Rowgate row';
export const EXPORT_SHEET = 'Rowgate export';
/** The last of Rowgate's own columns. It says what text alone cannot: which cells are typed, and which absent. */
export const TYPES_HEADER = 'Rowgate types';

const SURPLUS_VALUE = '(extra value)';
const SHORT = 'short';
const FORMULA = /^'*[\t\r\n]|^[\s']*[=+\-@＝＋－＠]/;
export const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;
const SPELLINGS = { number: PLAIN_NUMBER, date: /^(\d{4}-\d\d-\d\d|\d\d:\d\d)/ };

export function ownHeader(name: string): string {
  return `Rowgate ${name}`;
}

/** Text that a spreadsheet would calculate gets an apostrophe. So does text that looks as if it had been given one. */
export function defuse(text: string): string {
  return FORMULA.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text;
}

export function restore(text: string): string {
  return text[0] === "'" && defuse(text.slice(1)) === text ? text.slice(1) : text;
}

/** A row as it is written: the text for `TYPES_HEADER`, then its cells. */
export function withTypes(columns: StagingColumn[], cells: Cell[], isShort: boolean): Cell[] {
  const notes = columns.flatMap(({ name }, index) => {
    const cell = cells[index];
    if (typeof cell === 'string') return [];
    if (cell === undefined) return `${name}:absent`;
    // Its length shows whether someone has since typed over an error.
    if (cell.type === 'error') return `${name}:error:${cell.text.length}`;
    return cell.type === 'number' && !cell.text.includes('.') ? [] : `${name}:${cell.type}`;
  });
  const row = [[...notes, ...(isShort ? [SHORT] : [])].join(' '), ...cells];
  // Spreadsheets drop and add empty cells at will, so one cannot be what makes a row too long.
  if (cells.length > columns.length && !cellText(cells.at(-1)).trim()) row[row.length - 1] = SURPLUS_VALUE;
  return row;
}

/** Undoes `withTypes`. A cell that has been changed since is taken as it now stands. */
export function applyTypes(columns: StagingColumn[], types: string, cells: Cell[]): Cell[] {
  if (!types) return cells;
  const notes = types.split(' ');
  const typed = [...cells];
  for (const [name, type, length] of notes.map((note) => note.split(':'))) {
    const index = columns.findIndex((column) => column.name === name);
    const text = cells[index];
    if (typeof text !== 'string') continue;
    if (type === 'absent' && text === '') typed[index] = undefined;
    const fits =
      type === 'error'
        ? text.length === Number(length)
        : (type === 'number' || type === 'date') && SPELLINGS[type].test(text);
    if (fits) typed[index] = { type: type as TypedCell['type'], text };
  }
  return notes.includes(SHORT) ? typed.slice(0, typed.findLastIndex((cell) => cell !== undefined) + 1) : typed;
}
