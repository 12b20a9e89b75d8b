import { type Cell, cellText, type RowBatch, type StagingColumn } from '@/lib/staging/types';
import { ColumnList } from '../column-list';
import { checkCellLength } from '../limits';

export type Field = [label: string, cell: Cell];

/** Gathers rows whose cells have names, and adds a column for each new name. */
export class NamedRows {
  readonly columns: StagingColumn[];
  private readonly list: ColumnList;
  /** A label has several columns where one row has repeated it. */
  private readonly positions = new Map<string, number[]>();
  /** The columns that an expanded label has been spread over. */
  private readonly parts = new Map<string, number[]>();
  private batch: RowBatch = { rows: [], lines: [] };

  constructor(known: readonly StagingColumn[]) {
    this.list = new ColumnList(known);
    this.columns = this.list.columns;
  }

  add(fields: Field[], line: number): void {
    if (fields.every(([, cell]) => cell === '')) return;
    const cells: Cell[] = new Array(this.columns.length).fill(undefined);
    const unplaced: Field[] = [];
    for (const field of fields) {
      const [label, cell] = field;
      checkCellLength(cellText(cell).length, line);
      const position = this.positions.get(label)?.find((at) => cells[at] === undefined);
      if (position === undefined) unplaced.push(field);
      else cells[position] = cell;
    }
    if (unplaced.length > 0) this.addColumns(unplaced, cells);
    // An address that is null has a blank city, which is not the same as saying nothing of it.
    if (this.parts.size > 0) {
      for (const [label, cell] of fields)
        if (cell === '') for (const at of this.parts.get(label) ?? []) cells[at] ??= '';
    }
    this.batch.rows.push(cells);
    this.batch.lines.push(line);
  }

  /** The rows gathered since the last call, if there are any. */
  *take(): Iterable<RowBatch> {
    const { batch } = this;
    this.batch = { rows: [], lines: [] };
    if (batch.rows.length > 0) yield batch;
  }

  private addColumns(fields: Field[], cells: Cell[]): void {
    this.list.add(fields.map(([label]) => label));
    for (const [label, cell] of fields) {
      const position = cells.push(cell) - 1;
      append(this.positions, label, position);
      for (const dot of label.matchAll(/\./g)) append(this.parts, label.slice(0, dot.index), position);
    }
  }
}

function append(lists: Map<string, number[]>, key: string, position: number): void {
  lists.set(key, [...(lists.get(key) ?? []), position]);
}
