import type { Cell, TypedCell } from './types';

// A block is lines of tab-separated cells. Tabs, line ends, NULs and backslashes are escaped as in COPY.
// A cell that is not plain text starts with a marker: \N for one that is absent, or its type's.
const ABSENT = '\\N';
const MARKERS: Record<TypedCell['type'], string> = { number: '\\#', date: '\\@', error: '\\!' };
const TYPES = new Map(Object.entries(MARKERS).map(([type, marker]) => [marker, type as TypedCell['type']]));

const ESCAPES: Record<string, string> = { '\\': '\\\\', '\t': '\\t', '\n': '\\n', '\r': '\\r', '\0': '\\0' };
const UNESCAPES = Object.fromEntries(Object.entries(ESCAPES).map(([plain, escaped]) => [escaped, plain]));
const SPECIAL = /[\\\t\n\r\0]/;
const EVERY_SPECIAL = new RegExp(SPECIAL, 'g');

export function escapeText(text: string): string {
  return SPECIAL.test(text) ? text.replace(EVERY_SPECIAL, (special) => ESCAPES[special]) : text;
}

export function unescapeText(text: string): string {
  return text.includes('\\') ? text.replace(/\\[\\tnr0]/g, (escaped) => UNESCAPES[escaped]) : text;
}

function encodeCell(cell: Cell): string {
  if (typeof cell === 'string') return escapeText(cell);
  return cell ? MARKERS[cell.type] + escapeText(cell.text) : ABSENT;
}

function decodeCell(text: string): Cell {
  if (text === ABSENT) return undefined;
  const type = text[0] === '\\' && TYPES.get(text.slice(0, 2));
  return type ? { type, text: unescapeText(text.slice(2)) } : unescapeText(text);
}

export function encodeBlock(rows: Cell[][]): string {
  return rows.map((cells) => (cells.length ? Array.from(cells, encodeCell).join('\t') : ABSENT)).join('\n');
}

export function decodeRow(line: string): Cell[] {
  const cells = line.split('\t');
  return line.includes('\\') ? cells.map(decodeCell) : cells;
}

export function decodeBlock(block: string): Cell[][] {
  return block.split('\n').map(decodeRow);
}
