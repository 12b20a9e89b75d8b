import { createHash } from 'node:crypto';
import type { StagingColumn } from '@/lib/staging/types';
import { foldKey } from '@/lib/targets/key-text';
import { columnName, labelOf, unnamedLabel } from './column-names';
import { checkColumnCount } from './limits';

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
