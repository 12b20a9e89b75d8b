import type { Cell } from '@/lib/staging/types';
import { ColumnList } from '../column-list';
import { bodyRows } from '../grid/body';
import { chooseHeader, type Header } from '../grid/header';
import { filledWidth, sampleRows } from '../grid/rows';
import type { TextFile } from '../text/open-text';
import type { OpenedFile, ReadRequest } from '../types';
import { findDelimiter } from './find-delimiter';
import { parseRows } from './row-parser';

const SEP_LINE = /^"?sep=([^"\r\n])"?[,;\t ]*(?=[\r\n])/i;

export async function openDelimited(text: TextFile, request: ReadRequest): Promise<OpenedFile> {
  const { headerRow, footerRows } = request;
  const [sepLine = '', declared] = SEP_LINE.exec(text.start) ?? [];
  const given = request.delimiter ?? declared;
  const { delimiter, notes } = given ? { delimiter: given, notes: [] } : await findDelimiter(text.start, headerRow);
  const read = () => parseRows(withoutStart(text.read(), sepLine.length), delimiter);

  const sample = await sampleRows(read(), headerRow);
  const header = chooseHeader(sample.rows, headerRow);
  const { width, paddedWidths } = measure(header, sample.whole);
  const list = new ColumnList(request.knownColumns);
  list.add(Array.from({ length: width }, (_, index) => header.labels[index] ?? ''));
  notes.push(...header.notes);
  const tooLong = width === 1 && header.body.find((row) => filledWidth(row.cells) > 1);
  if (tooLong) {
    notes.push(
      `There is one header, but line ${tooLong.line} has several values. If each line is one value, set the separator to one that the file lacks, such as tab. Otherwise set the header row.`,
    );
  }

  const fit = (cells: Cell[]) => {
    const isPadded = cells.length > width && paddedWidths.has(cells.length) && filledWidth(cells) <= width;
    return isPadded ? cells.slice(0, width) : cells;
  };
  return {
    reading: { format: 'delimited', encoding: text.encoding, delimiter, headerRow: header.line, footerRows, notes },
    positional: true,
    columns: list.columns,
    batches: bodyRows(read(), { header, footerRows, notes, fit }),
  };
}

/**
 * Empty cells past the last column are dropped only where the file makes a habit of them. On a lone row they may be
 * the sign of an unquoted separator, which has moved every later value one column along.
 */
function measure({ labels, body, line }: Header, isWholeFile: boolean): { width: number; paddedWidths: Set<number> } {
  const counts = new Map<number, number>();
  for (const { cells } of body) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [usual = labels.length] = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([length]) => length);
  const paddedWidths = new Set([labels.length, usual]);
  if (line === 0) return { width: usual, paddedWidths };
  // Blank headers at the end name no column if nothing is, or can be, below them.
  const below = Math.max(0, ...body.map(({ cells }) => (isWholeFile ? filledWidth(cells) : cells.length)));
  return { width: Math.max(filledWidth(labels), Math.min(labels.length, below)), paddedWidths };
}

async function* withoutStart(pieces: AsyncIterable<string>, characters: number): AsyncIterable<string> {
  let left = characters;
  for await (const piece of pieces) {
    yield left > 0 ? piece.slice(left) : piece;
    left -= piece.length;
  }
}
