import { createHash } from 'node:crypto';
import type { StagingColumn } from '@/lib/staging/types';
import { cleanText, foldKey } from '@/lib/targets/key-text';
import { checkColumnCount } from './limits';

const LONGEST_NAME = 30;
const KEPT_AT_EACH_END = 14;
const INVISIBLE = /[\u200b\u200e\u200f\u2060\ufeff\0]/g;

export function labelOf(header: string): string {
  return cleanText(header.replace(INVISIBLE, '')).toWellFormed();
}

export function unnamedLabel(position: number): string {
  return `Column ${position + 1}`;
}

/** ServiceNow's name for a header: `Site Phone #` is `u_site_phone__`. */
export function columnName(header: string): string {
  const plain = labelOf(header)
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{Nd}_]/gu, '_');
  const name = [...(plain.startsWith('u_') ? plain : `u_${plain}`)];
  if (name.length > LONGEST_NAME) name.splice(KEPT_AT_EACH_END, name.length - 2 * KEPT_AT_EACH_END, '_');
  return name.join('');
}

/** A file's columns, each with a name that no other has. */
export class ColumnList {
  readonly columns: StagingColumn[] = [];
  private readonly labelByName = new Map<string, string>();
  private readonly knownNames = new Map<string, string[]>();

  constructor(known: readonly StagingColumn[] = []) {
    for (const { name, label } of known) {
      this.knownNames.set(foldKey(label), [...(this.knownNames.get(foldKey(label)) ?? []), name]);
    }
  }

  /** Adds a column for each header. Which of two like headers gets the plain name does not depend on their order. */
  add(headers: readonly string[]): void {
    checkColumnCount(this.columns.length + headers.length);
    const added = headers.map((header, index) => ({
      name: '',
      label: labelOf(header) || unnamedLabel(this.columns.length + index),
    }));
    const byLabel = added.toSorted((a, b) => Number(a.label > b.label) - Number(a.label < b.label));
    for (const column of byLabel) this.claim(column, this.knownNames.get(foldKey(column.label)) ?? []);
    for (const column of byLabel) this.claim(column, [columnName(column.label)]);
    for (const column of byLabel) this.claim(column, this.spareNames(column.label));
    this.columns.push(...added);
  }

  private claim(column: StagingColumn, names: Iterable<string>): void {
    if (column.name) return;
    for (const name of names) {
      if (this.labelByName.has(name)) continue;
      column.name = name;
      this.labelByName.set(name, foldKey(column.label));
      return;
    }
  }

  /** A repeat is numbered. Another header is told apart by its text, so that it never gets a third one's name. */
  private *spareNames(label: string): Iterable<string> {
    let stem = columnName(label);
    if (this.labelByName.get(stem) !== foldKey(label)) {
      stem += `_${createHash('sha256').update(foldKey(label)).digest('hex').slice(0, 4)}`;
      yield stem;
    }
    for (let repeat = 2; ; repeat++) yield `${stem}_${repeat}`;
  }
}
