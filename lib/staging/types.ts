export const TEST_LOAD_ROWS = 20;

export interface StagingColumn {
  /** Such as `u_employee_id`. */
  name: string;
  /** The header as the file has it, trimmed. */
  label: string;
}

/**
 * A cell whose file said what it is. A number is in plain digits with a point, and a date or time in ISO.
 * An error's text says what the cell holds in place of a value.
 */
export interface TypedCell {
  type: 'number' | 'date' | 'error';
  text: string;
}

/** `undefined` is a cell that the row lacks, which never clears a field. */
export type Cell = string | TypedCell | undefined;

/** Rows and the line of the file on which each starts. */
export interface RowBatch {
  rows: Cell[][];
  lines: number[];
}

export interface StagedRow {
  /** Counts from 1. */
  row: number;
  /** The line of the file on which it starts. */
  line: number;
  cells: Cell[];
}

export interface ColumnProfile {
  name: string;
  /** Rows whose cell is absent, empty or only white space. */
  empty: number;
  /** Different values among the other rows. */
  distinct: number;
  distinctIsEstimate: boolean;
  longest: number;
  /** The commonest values with their counts or, where `distinct` is an estimate, early ones without. */
  samples: { text: string; count: number | null }[];
}

export function cellText(cell: Cell): string {
  return typeof cell === 'string' ? cell : (cell?.text ?? '');
}

export function importSetNumber(id: number): string {
  return `ISET${String(10_000 + id).padStart(7, '0')}`;
}

/** A row to show on a screen: each cell is cut after `limit` characters. */
export function shortened(row: StagedRow, limit = 200): StagedRow {
  const cut = (text: string) => (text.length > limit ? `${text.slice(0, limit).toWellFormed()}…` : text);
  return {
    ...row,
    cells: Array.from(row.cells, (cell) =>
      typeof cell === 'object' ? { ...cell, text: cut(cell.text) } : cell && cut(cell),
    ),
  };
}
