import { type Cell, cellText, type RowBatch } from '@/lib/staging/types';
import { FOOTER_SEARCH_ROWS, markFooter } from './footer';
import type { Header } from './header';
import { filledCells, filledWidth, isBlank, quoteRow } from './rows';

interface Body {
  header: Header;
  footerRows: number | undefined;
  notes: string[];
  /** Makes a row's cells fit the columns. */
  fit(cells: Cell[]): Cell[];
}

/** The rows below the header, without blank rows, repeats of the header and the footer. */
export async function* bodyRows(
  batches: AsyncIterable<RowBatch> | Iterable<RowBatch>,
  body: Body,
): AsyncIterable<RowBatch> {
  const { header, footerRows, notes, fit } = body;
  const repeatsHeader = headerMatcher(header.labels);
  const heldBack = footerRows ?? FOOTER_SEARCH_ROWS;
  let hasRepeated = false;
  let tail: RowBatch = { rows: [], lines: [] };
  for await (const batch of batches) {
    const { rows, lines } = tail;
    for (let index = 0; index < batch.rows.length; index++) {
      const cells = batch.rows[index];
      const line = batch.lines[index];
      if (line <= header.line || cells.every(isBlank)) continue;
      if (repeatsHeader(cells)) {
        if (!hasRepeated) notes.push(`The header comes again on line ${line}. Its repeats were passed over.`);
        hasRepeated = true;
        continue;
      }
      rows.push(fit(cells));
      lines.push(line);
    }
    const ready = Math.max(0, rows.length - heldBack);
    tail = { rows: rows.splice(ready), lines: lines.splice(ready) };
    if (ready > 0) yield { rows, lines };
  }
  if (tail.rows.length === 0) return;
  if (footerRows !== undefined) {
    notes.push(`Passed over as the footer, from line ${tail.lines[0]}: ${quoteRow(tail.rows[0])}.`);
    return;
  }
  markFooter(tail, filledCells(header.labels).length, notes);
  yield tail;
}

function headerMatcher(labels: string[]): (cells: Cell[]) => boolean {
  if (filledCells(labels).length < 2) return () => false;
  // The second cell goes first: in files that were joined, the first may start with a byte order mark.
  return (cells) =>
    cells[1] === labels[1] &&
    filledWidth(cells) <= labels.length &&
    labels.every((label, index) => cellText(cells[index]).trim() === label.trim());
}
