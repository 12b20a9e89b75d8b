import { type Cell, cellText, type StagingColumn } from '@/lib/staging/types';
import { cleanText, foldKey } from '@/lib/targets/key-text';
import type { Edits } from './types';

/** The row as corrected. A corrected row has no cells beyond its columns. */
export function applyEdits(columns: StagingColumn[], cells: Cell[], edits: Edits | null): Cell[] {
  if (!edits || !Object.keys(edits).length) return cells;
  const edited = columns.map(({ name }, index) => edits[name] ?? cells[index]);
  return edited.slice(0, Math.max(cells.length, edited.findLastIndex((cell) => cell !== undefined) + 1));
}

/** What differs between a staged row and the text of each of its columns. A malformed row's last column always does. */
export function editsBetween(columns: StagingColumn[], cells: Cell[], texts: string[]): Edits {
  const isChanged = (index: number) =>
    texts[index] !== cellText(cells[index]) || (index === columns.length - 1 && cells.length > columns.length);
  return Object.fromEntries(columns.flatMap(({ name }, index) => (isChanged(index) ? [[name, texts[index]]] : [])));
}

/** A list's text with one item replaced. Text that has no such item is replaced whole. */
export function replaceItem(list: string, item: string, replacement: string): string {
  const pieces = list.split(/([,;"[\]{}\n])/);
  const isItem = (piece: string) => foldKey(piece) === foldKey(item);
  if (pieces.some(isItem)) return pieces.map((piece) => (isItem(piece) ? replacement : piece)).join('');
  // An item that itself holds a separator.
  return cleanText(list).includes(item) ? cleanText(list).replaceAll(item, () => replacement) : replacement;
}
