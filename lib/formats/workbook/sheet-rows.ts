import { type Cell, cellText, type RowBatch } from '@/lib/staging/types';
import { checkCellLength, checkRowLength } from '../limits';
import { damaged } from '../packing/inflate';
import { type NumberReader, readPlainNumber } from './number-formats';
import { SHEET_NOTES } from './open-sheet';
import { type Attributes, isOn, type PartHandler, type Parts } from './parts';
import { RichText, unescapeString } from './strings';

const EXCEL_COLUMNS = 16_384;
const NO_RESULT: Cell = { type: 'error', text: 'a formula with no saved result (open the workbook and save it again)' };

export interface Workbook {
  parts: Parts;
  strings: string[];
  /** By a cell's style. */
  numberReaders: NumberReader[];
}

/** The position of a reference's column: 27 for AB12. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

/** Goes by the cells that are there, since a sheet's declared size is often wrong. */
class SheetHandler implements PartHandler {
  batch: RowBatch = { rows: [], lines: [] };
  private readonly inline = new RichText();
  private cells: Cell[] = [];
  private line = 0;
  private rowLength = 0;
  private isHidden = false;
  private column = -1;
  private cell: Attributes | undefined;
  private value: string | undefined;
  private inValue = false;
  private hasFormula = false;

  constructor(
    private readonly book: Workbook,
    private readonly note: (text: string) => void,
  ) {}

  open(name: string, attributes: Attributes): void {
    if (name === 'c') {
      this.column = attributes.r ? columnOf(attributes.r) : this.column + 1;
      this.cell = attributes;
      this.value = undefined;
      this.hasFormula = false;
    } else if (name === 'v') {
      this.inValue = true;
      this.value = '';
    } else if (name === 'f') this.hasFormula = true;
    else if (this.cell) this.inline.open(name);
    else if (name === 'row') {
      this.line = Number.parseInt(attributes.r ?? '', 10) || this.line + 1;
      this.column = -1;
      this.rowLength = 0;
      this.cells = [];
      this.isHidden = isOn(attributes.hidden);
    } else if (name === 'mergeCell' && new Set(attributes.ref?.match(/\d+/g)).size > 1) this.note(SHEET_NOTES.merged);
  }

  text(text: string): void {
    if (!this.cell) return;
    this.rowLength += text.length;
    checkRowLength(this.rowLength, this.line, 'Leave its longest columns out.');
    if (this.inValue) this.value += text;
    else this.inline.text(text);
  }

  close(name: string): void {
    if (name === 'v') this.inValue = false;
    else if (name === 'c') {
      this.place(this.readCell());
      this.cell = undefined;
    } else if (this.cell) this.inline.close(name);
    else if (name === 'row' && this.cells.length > 0) {
      if (this.isHidden) this.note(SHEET_NOTES.hiddenRows);
      this.batch.rows.push(this.cells);
      this.batch.lines.push(this.line);
    }
  }

  private place(cell: Cell): void {
    if (cell === '') return;
    if (this.column < 0 || this.column >= EXCEL_COLUMNS) throw this.damage('a cell outside the sheet');
    checkCellLength(cellText(cell).length, this.line);
    while (this.cells.length < this.column) this.cells.push('');
    this.cells[this.column] = cell;
  }

  private readCell(): Cell {
    const type = this.cell?.t;
    const inline = this.inline.take();
    if (inline) return inline;
    if ((type === 'str' || type === 'inlineStr') && this.value !== undefined) return unescapeString(this.value);
    const value = this.value?.trim();
    if (type === 'e') return { type: 'error', text: value || '#ERROR' };
    if (!value) return this.hasFormula ? NO_RESULT : '';
    if (type === 'b') return String(isOn(value));
    if (type === 'd') return { type: 'date', text: value };
    if (type !== 's') return (this.book.numberReaders[Number(this.cell?.s ?? 0)] ?? readPlainNumber)(value);
    const text = this.book.strings[Number(value)];
    if (text === undefined) throw this.damage('a cell whose text is missing');
    return text;
  }

  private damage(what: string): Error {
    return damaged(this.book.parts.name, `row ${this.line} has ${what}`);
  }
}

export async function* sheetRows(book: Workbook, path: string, note: (text: string) => void): AsyncIterable<RowBatch> {
  const handler = new SheetHandler(book, note);
  for await (const _ of book.parts.stream(path, handler)) {
    yield handler.batch;
    handler.batch = { rows: [], lines: [] };
  }
}
