import { type Cell, cellText, type RowBatch } from '@/lib/staging/types';
import { filledCells, isBlank, quoteRow } from './rows';

export const FOOTER_SEARCH_ROWS = 6;
const LONGEST_FOOTER = 300;
const TOTAL =
  /^((grand |sub)?totals?|sum|summe|gesamt|totaal|totale|合計|合计|итого)( rows| records| count)?\s*(:.*|\d*)$/i;
const CLOSING_WORDS =
  /^[-=*#(\s]*((row|record) count\b|\d+ (rows?|records?)\b|end of (report|file|data|export)|(generated|exported|printed) (on|by|at)\b|page \d+ of \d+)/i;
const RULE = /^(`{3}|[-=*_]{3,})$/;

function startsFooter(cells: Cell[], width: number, followsGap: boolean): boolean {
  const [first, ...others] = filledCells(cells).map((cell) => cellText(cell).trim());
  if (first.length > LONGEST_FOOTER) return false;
  const isSparse = others.length + 1 < width;
  // A firm can be named Total, but then its row has words in it.
  if (TOTAL.test(first)) return width > 1 && others.every((text) => !/\p{L}/u.test(text));
  if (CLOSING_WORDS.test(first) || RULE.test(first)) return isSparse || others.length === 0;
  return followsGap && others.length === 0 && width > 2 && /\s.*\s|: /.test(first);
}

/** What may be a footer is neither dropped nor loaded as a record: its cells become errors that name the setting. */
export function markFooter({ rows, lines }: RowBatch, width: number, notes: string[]): void {
  const start = rows.findIndex(
    (cells, index) =>
      startsFooter(cells, width, index > 0 && lines[index] > lines[index - 1] + 1) &&
      rows
        .slice(index + 1)
        .every((later) => filledCells(later).length * 2 <= width || startsFooter(later, width, false)),
  );
  if (start < 0) return;
  const advice = `Set footer rows to ${rows.length - start} to pass over it, or to 0 to load it as data`;
  notes.push(`Line ${lines[start]} looks like the start of a footer: ${quoteRow(rows[start])}. ${advice}.`);
  for (let index = start; index < rows.length; index++) {
    rows[index] = rows[index].map((cell) =>
      isBlank(cell) ? cell : { type: 'error', text: `${cellText(cell)} (This looks like a footer. ${advice})` },
    );
  }
}
