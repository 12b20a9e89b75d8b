import { type Cell, cellText, type RowBatch } from '@/lib/staging/types';
import { findHeader, isProse } from '../grid/find-header';
import { sampleRows } from '../grid/rows';
import { DELIMITER_LABELS } from '../read-options';
import { RowParser } from './row-parser';

const PIECE_CHARACTERS = 16_384;
/** A separator stays in the running if it fits nearly as well as the best. */
const NEARLY = 0.8;

const MISSED_SEPARATOR = /^"[^"]*"[,;|\t]"/;

interface Trial {
  delimiter: string;
  headerLine: number;
  columns: number;
  /** The share of rows that have as many cells as the header. */
  fit: number;
}

/** The rows up to the first that this separator cannot read. */
function* readableRows(text: string, parser: RowParser): Iterable<RowBatch> {
  for (let at = 0; at < text.length && !parser.fault; at += PIECE_CHARACTERS) {
    yield parser.write(text.slice(at, at + PIECE_CHARACTERS));
  }
  if (!parser.fault) yield parser.end();
}

/** Whether the cuts fell inside sentences, or missed the separators between quoted values. */
function isMiscut(cells: Cell[], delimiter: string): boolean {
  return (delimiter === ',' && isProse(cells)) || cells.some((cell) => MISSED_SEPARATOR.test(cellText(cell)));
}

function shareSeparator(...rows: Cell[][]): boolean {
  return Object.keys(DELIMITER_LABELS).some((delimiter) =>
    rows.every((cells) => cells.some((cell) => cellText(cell).replaceAll(`${delimiter} `, '').includes(delimiter))),
  );
}

async function tryDelimiter(text: string, delimiter: string, headerRow: number | undefined): Promise<Trial[]> {
  const parser = new RowParser(delimiter);
  const { rows, whole } = await sampleRows(readableRows(text, parser), headerRow);
  if (rows.length === 0) return [];
  const table = rows.slice(headerRow === undefined ? findHeader(rows) : rows.findIndex((row) => row.line >= headerRow));
  const columns = table[0].cells.length;
  if (columns < 2) return [];
  let fit = 0;
  for (const { cells } of table) {
    if (cells.length === columns) fit += isMiscut(cells, delimiter) ? 0.5 : 1;
    else if (cells.length > 1) fit += 0.25;
  }
  const above = rows[rows.length - table.length - 1];
  const doubts = [
    whole && parser.fault,
    // This header is a title, and the next line is the header by another separator.
    table[1]?.cells.length === 1,
    // This title is the header by another separator, which the next line has too.
    above && shareSeparator(above.cells, table[0].cells),
  ].filter(Boolean).length;
  return [{ delimiter, headerLine: table[0].line, columns, fit: fit / table.length / 2 ** doubts }];
}

/** The separator that makes the start of the file most like a table. A file of one column counts as commas. */
export async function findDelimiter(
  text: string,
  headerRow: number | undefined,
): Promise<{ delimiter: string; notes: string[] }> {
  const present = Object.keys(DELIMITER_LABELS).filter((delimiter) => text.includes(delimiter));
  const trials = (await Promise.all(present.map((delimiter) => tryDelimiter(text, delimiter, headerRow)))).flat();
  const bestFit = Math.max(...trials.map((trial) => trial.fit));
  const [best, rival] = trials
    .filter((trial) => trial.fit >= bestFit * NEARLY)
    .sort((a, b) => a.headerLine - b.headerLine || b.columns - a.columns);
  if (rival?.headerLine !== best?.headerLine || !rival) return { delimiter: best?.delimiter ?? ',', notes: [] };
  const [chosen, other] = [best, rival].map((trial) => DELIMITER_LABELS[trial.delimiter]);
  return {
    delimiter: best.delimiter,
    notes: [
      `Both ${chosen} and ${other} fit as the separator, and ${chosen} was used. If that is wrong, set the separator.`,
    ],
  };
}
