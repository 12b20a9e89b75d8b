import { type Cell, cellText } from '@/lib/staging/types';
import { filledCells, type Row } from './rows';

const MOST_TITLE_ROWS = 50;
const MOST_REMARK_ROWS = 6;
const NUMBER_OR_DATE = /^[-+(]?\p{Sc}?\d[\d\s.,:/TZ+-]*[%)\p{Sc}]?$/u;
const EMAIL = /^[^\s@]+@[^\s@]+$/;
const YEAR = /^(19|20)\d\d$/;
const HOLDS_DATE = /\b\d{1,4}[-./]\d{1,2}[-./]\d{2,4}|\b\d{1,2}:\d\d\b/;

function isValue(cell: Cell): boolean {
  const text = cellText(cell).trim();
  return text.length < 300 && (NUMBER_OR_DATE.test(text) || EMAIL.test(text));
}

/** Whether a row's cells read as names. Years may head columns, but not the first. */
export function looksLikeHeader(cells: Cell[]): boolean {
  const filled = filledCells(cells);
  const values = filled.filter((cell) => isValue(cell) && !YEAR.test(cellText(cell)));
  return !isValue(filled[0]) && values.length * 3 < filled.length;
}

/** Whether the row was cut at the commas of a sentence, each of which has a space after it. */
export function isProse(cells: Cell[]): boolean {
  return cells.length > 1 && cells.slice(1).every((cell) => cellText(cell).startsWith(' '));
}

/** The most values in a row, among rows of the length that holds most of the cells. */
function tableWidth(rows: Row[]): number {
  const byLength = new Map<number, { cells: number; filled: number }>();
  for (const { cells } of rows) {
    const seen = byLength.get(cells.length) ?? { cells: 0, filled: 0 };
    byLength.set(cells.length, {
      cells: seen.cells + cells.length,
      filled: Math.max(seen.filled, filledCells(cells).length),
    });
  }
  return [...byLength.values()].reduce((best, next) => (next.cells > best.cells ? next : best)).filled;
}

/** Such as `Exported by:`, `HR`. */
function isLabelled([label, value]: Cell[]): boolean {
  return cellText(label).trim().endsWith(':') && !cellText(value).trim().endsWith(':');
}

function hasDigits(cells: Cell[]): boolean {
  return cells.some((cell) => /\d/.test(cellText(cell)));
}

function gapAfter(rows: Row[], index: number): boolean {
  return index + 1 < rows.length && rows[index + 1].line > rows[index].line + 1;
}

function isTitle(rows: Row[], index: number, width: number): boolean {
  const texts = filledCells(rows[index].cells).map((cell) => cellText(cell).trim());
  const next = rows[index + 1].cells;
  const gap = gapAfter(rows, index);
  if (width === 1) {
    const wordy = /\s.*[\s\d]/.test(texts[0].slice(0, 200));
    return gap && wordy && !gapAfter(rows, index + 1) && !hasDigits(next);
  }
  if (texts.length === 1 || texts.length * 2 < width) return true;
  const isDetail = isLabelled(texts) || (isProse(rows[index].cells) && !isProse(next));
  const isDated = texts.length <= 3 && texts.some((text) => HOLDS_DATE.test(text));
  const isComment = texts[0].length > 1 && texts[0].startsWith('#');
  if (texts.length >= width) {
    // As wide as the table, it takes two signs, and a next row that is plainly no data.
    const signs = [isDetail, isDated, isComment, gap].filter(Boolean).length;
    return signs >= 2 && !hasDigits(next);
  }
  const fillsAHeader = filledCells(next).length >= width && looksLikeHeader(next);
  const isShorter = rows[index].cells.length < next.length;
  return isDetail || isDated || isComment || (gap && (isShorter || fillsAHeader));
}

/** The index of the header among a file's first rows: the first that is not a title or an export's details. */
export function findHeader(rows: Row[]): number {
  const width = tableWidth(rows);
  // A header has a row below it, or else nothing speaks for passing over what is above it.
  const last = Math.min(rows.length - 1, MOST_TITLE_ROWS);
  let index = 0;
  while (index < last && isTitle(rows, index, width)) index++;
  // Details in pairs look like a narrow table until the blank line below them.
  const gap = rows.findIndex((_, at) => at >= index && at < last && gapAfter(rows, at));
  if (gap >= 0 && standsAbove(rows.slice(index, gap + 1), rows[gap + 1], width)) index = gap + 1;
  index = fullHeaderBelow(rows, index, width) ?? index;
  if (index === 0) return 0;

  const { cells } = rows[index];
  const above = rows[index - 1].cells;
  const isOneColumnOfProse = above.length === 1 && isProse(cells) && !gapAfter(rows, index - 1);
  if (looksLikeHeader(cells) && !isOneColumnOfProse) return index;
  // Numbers can head a table that a blank line sets apart from its title.
  if (gapAfter(rows, index - 1) && filledCells(above).length === 1 && !isValue(filledCells(cells)[0])) return index;
  return gapAfter(rows, index - 1) ? 0 : index - 1;
}

function standsAbove(block: Row[], header: Row, width: number): boolean {
  return (
    filledCells(header.cells).length >= width &&
    looksLikeHeader(header.cells) &&
    block.every(({ cells }) => {
      const filled = filledCells(cells);
      return filled.length < Math.min(width, 3) || (filled.length === 2 && isLabelled(filled));
    })
  );
}

/**
 * Group names and remarks leave gaps. The header below them is the first full row, if it and all rows above are words
 * while a column below it is all numbers or dates.
 */
function fullHeaderBelow(rows: Row[], from: number, width: number): number | undefined {
  if (from === 0 && filledCells(rows[0].cells).length > width - 2) return undefined;
  const block = rows.slice(from, from + MOST_REMARK_ROWS);
  const full = block.findIndex(({ cells }) => filledCells(cells).length >= width);
  if (full < 0 || block.slice(0, full + 1).some(({ cells }) => cells.some(isValue))) return undefined;
  const below = rows.slice(from + full + 1, from + full + 6);
  const hasValues = block[full].cells.some((_, at) => below.every(({ cells }) => isValue(cells[at])));
  return below.length > 1 && hasValues ? from + full : undefined;
}
