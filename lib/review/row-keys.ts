import { hash } from 'node:crypto';
import type { ImportSet } from '@/db/schema/staging';
import { escapeText } from '@/lib/copy-text';
import type { MapDefinition } from '@/lib/maps/schema';
import { decodeCellAt, decodeRow } from '@/lib/staging/block-codec';
import { type Cell, cellText } from '@/lib/staging/types';
import { cleanText, foldKey } from '@/lib/targets/key-text';
import { sourceIndex } from '@/lib/transform/map-names';

const LONGEST_PLAIN_KEY = 80;

/** How the key of a row without a usable one starts. */
export const KEYLESS = '#';

export type SetShape = Pick<ImportSet, 'columns' | 'positional'>;

export function digest(text: string): string {
  return hash('sha256', text, 'base64url').slice(0, 20);
}

export function isMalformed({ columns, positional }: SetShape, cells: Cell[]): boolean {
  return positional && cells.length > columns.length;
}

/**
 * Tells which rows of different files are the same row: those with the same key. A row without a usable key is
 * only ever the same as its exact copy.
 */
export class RowKeys {
  /** Where a script gives the key, the record that it matched stands for it. */
  readonly isScripted: boolean;
  private readonly parts: { index: number; fold(text: string): string; mayBeBlank: boolean }[];
  /** Keeps apart the keys of map versions that coalesce on different fields. */
  private readonly prefix: string;

  constructor(
    map: MapDefinition,
    private readonly set: SetShape,
  ) {
    const fields = map.fields.filter((field) => field.coalesce);
    this.isScripted = fields.some((field) => field.source === undefined);
    this.prefix = digest(fields.map((field) => field.target).join()).slice(0, 4);
    this.parts = (this.isScripted ? [] : fields).map((field) => ({
      index: sourceIndex(set.columns, field.source as string),
      fold: field.caseSensitive ? cleanText : foldKey,
      mayBeBlank: field.coalesceEmpty,
    }));
  }

  of(cells: Cell[], recordId: string | null = null): string {
    if (this.isScripted && recordId !== null) return this.ofRecord(recordId);
    // A stray separator moves every later value along, so only a first cell is still in its place.
    const isShifted = isMalformed(this.set, cells) && this.parts.some(({ index }) => index > 0);
    return (isShifted ? null : this.named((index) => cells[index])) ?? KEYLESS + digest(JSON.stringify(cells));
  }

  /** For a row as its block holds it. It is quicker than `of`, and agrees with it unless the row is malformed. */
  ofLine(line: string): string {
    return this.named((index) => decodeCellAt(line, index)) ?? this.of(decodeRow(line));
  }

  ofRecord(id: string): string {
    return this.spelt(`@${id}`);
  }

  private named(cellAt: (index: number) => Cell): string | null {
    let text = '';
    for (const { index, fold, mayBeBlank } of this.parts) {
      const part = fold(cellText(cellAt(index)));
      if (!part && !mayBeBlank) return null;
      text += `\t${escapeText(part)}`;
    }
    return text ? this.spelt(text) : null;
  }

  private spelt(text: string): string {
    return this.prefix + (text.length > LONGEST_PLAIN_KEY ? digest(text) : text);
  }
}
