import { type Cell, cellText, type RowBatch } from '@/lib/staging/types';
import type { Header } from './header';
import { filledCells, filledWidth, isBlank, quoteRow } from './rows';

const FOOTER_SEARCH_ROWS = 5;
const FOOTER =
  /^[-=*#(\s]*((grand |sub)?totals?( rows| records| count)?\s*(:.*|\d*)$|(row|record) count\b|\d+ (rows?|records?)\b|end of (report|file|data|export)|(generated|exported|printed) (on|by|at)\b|page \d+ of \d+)/i;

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
  markFooter(tail, body);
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

/** What may be a footer is neither dropped nor loaded as a record: its cells become errors that name the setting. */
function markFooter({ rows, lines }: RowBatch, { header, notes }: Body): void {
  const width = filledCells(header.labels).length;
  const isSparse = (cells: Cell[]) => filledCells(cells).length < width;
  const start = rows.findIndex((cells, index) => {
    const [first, ...others] = filledCells(cells).map((cell) => cellText(cell).trim());
    const isFigures = others.every((text) => !/\p{L}/u.test(text));
    const isSetApart = others.length === 0 || (isFigures && isSparse(cells)) || index === rows.length - 1;
    return (
      first.length < 200 &&
      FOOTER.test(first) &&
      isSetApart &&
      (isFigures || isSparse(cells)) &&
      rows.slice(index + 1).every(isSparse)
    );
  });
  if (start < 0) return;
  const advice = `Set footer rows to ${rows.length - start} to pass over it, or to 0 to load it as data`;
  notes.push(`Line ${lines[start]} looks like the start of a footer: ${quoteRow(rows[start])}. ${advice}.`);
  for (let index = start; index < rows.length; index++) {
    rows[index] = rows[index].map((cell) =>
      isBlank(cell) ? cell : { type: 'error', text: `${cellText(cell)} (This looks like a footer. ${advice})` },
    );
  }
}
