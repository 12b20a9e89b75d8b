import { COPY_NULL, escapeText, unescapeText } from '@/lib/copy-text';
import type { CopyWriter } from '@/lib/copy-writer';
import type { Cell, TypedCell } from './types';

// A block is lines of tab-separated cells. Tabs, line ends, NULs and backslashes are escaped as in COPY.
// A cell that is not plain text starts with a marker: \N for one that is absent, or its type's.
const MARKERS: Record<TypedCell['type'], string> = { number: '\\#', date: '\\@', error: '\\!' };
const TYPES = new Map(Object.entries(MARKERS).map(([type, marker]) => [marker, type as TypedCell['type']]));

export function encodeRow(writer: CopyWriter, cells: Cell[]): void {
  for (let index = 0; index < Math.max(cells.length, 1); index++) {
    const cell = cells[index];
    if (typeof cell === 'object') writer.addEncoded(MARKERS[cell.type] + escapeText(cell.text));
    else writer.add(cell);
  }
  writer.endLine();
}

function decodeCell(text: string): Cell {
  if (text === COPY_NULL) return undefined;
  const type = text[0] === '\\' && TYPES.get(text.slice(0, 2));
  return type ? { type, text: unescapeText(text.slice(2)) } : unescapeText(text);
}

export function decodeRow(line: string): Cell[] {
  const cells = line.split('\t');
  return line.includes('\\') ? cells.map(decodeCell) : cells;
}

/** One cell of an encoded row, without the cost of splitting the rest. */
export function decodeCellAt(line: string, index: number): Cell {
  let start = 0;
  for (let passed = 0; passed < index; passed++) {
    start = line.indexOf('\t', start) + 1;
    if (start === 0) return undefined;
  }
  const end = line.indexOf('\t', start);
  return decodeCell(end < 0 ? line.slice(start) : line.slice(start, end));
}

export function decodeBlock(block: string): Cell[][] {
  return block.split('\n').map(decodeRow);
}
