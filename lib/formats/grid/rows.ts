import { type Cell, cellText, type RowBatch } from '@/lib/staging/types';
import { LIMITS } from '../limits';

const SAMPLE_ROWS = 200;
const QUOTED_CHARACTERS = 60;

export interface Row {
  cells: Cell[];
  line: number;
}

export function isBlank(cell: Cell): boolean {
  return cellText(cell).trim() === '';
}

export function filledCells(cells: Cell[]): Cell[] {
  return cells.filter((cell) => !isBlank(cell));
}

/** How many cells there are up to the last that holds a value. */
export function filledWidth(cells: Cell[]): number {
  return cells.findLastIndex((cell) => !isBlank(cell)) + 1;
}

/** A row's values, quoted and cut short, for a message. */
export function quoteRow(cells: Cell[]): string {
  const text = filledCells(cells).map(cellText).join(', ').replace(/\s+/g, ' ').trim();
  return JSON.stringify(text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…`.toWellFormed() : text);
}

export interface Sample {
  /** The first rows that are not blank. */
  rows: Row[];
  /** Whether they are all the rows there are. */
  whole: boolean;
}

/** The same rows however the file is cut into batches. It reaches well past `headerRow`. */
export async function sampleRows(
  batches: AsyncIterable<RowBatch> | Iterable<RowBatch>,
  headerRow = 0,
): Promise<Sample> {
  const rows: Row[] = [];
  let wanted = SAMPLE_ROWS;
  let characters = 0;
  for await (const batch of batches) {
    for (const [index, cells] of batch.rows.entries()) {
      if (cells.every(isBlank)) continue;
      if (wanted === 0 || characters > LIMITS.rowCharacters) return { rows, whole: false };
      const line = batch.lines[index];
      if (line >= headerRow) wanted--;
      else if (rows.length >= SAMPLE_ROWS) continue;
      rows.push({ cells, line });
      for (const cell of cells) characters += cellText(cell).length + 1;
    }
  }
  return { rows, whole: true };
}
