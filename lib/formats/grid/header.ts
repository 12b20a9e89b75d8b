import { RowgateError } from '@/lib/errors';
import { cellText } from '@/lib/staging/types';
import { findHeader, looksLikeHeader } from './find-header';
import { quoteRow, type Row } from './rows';

const QUOTED_TITLES = 3;

export interface Header {
  /** 0 where there is none. */
  line: number;
  labels: string[];
  /** The sample's rows below it. */
  body: Row[];
  notes: string[];
}

export function chooseHeader(rows: Row[], headerRow: number | undefined): Header {
  if (headerRow === 0 || rows.length === 0) return { line: 0, labels: [], body: rows, notes: [] };
  const index = headerRow === undefined ? findHeader(rows) : rows.findIndex((row) => row.line === headerRow);
  if (index < 0) {
    throw new RowgateError(
      'invalid',
      `The header row is set to ${headerRow}, but that row is empty. Set it to the row that names the columns, or to 0 if none does.`,
    );
  }
  const { cells, line } = rows[index];
  const notes: string[] = [];
  if (index > 0) {
    const titles = rows.slice(0, Math.min(index, QUOTED_TITLES)).map((row) => quoteRow(row.cells));
    const advice = headerRow === undefined ? ' If that is wrong, set the header row.' : '';
    notes.push(
      `The header is on line ${line}. Passed over above it: ${titles.join(', ')}${index > QUOTED_TITLES ? ' and more' : ''}.${advice}`,
    );
  }
  if (headerRow === undefined && !looksLikeHeader(cells)) {
    notes.push(
      `Line ${line} was taken as the header, but it looks like data: ${quoteRow(cells)}. If the file has no header, set the header row to 0.`,
    );
  }
  return { line, labels: cells.map(cellText), body: rows.slice(index + 1), notes };
}
