import { RowgateError } from '@/lib/errors';
import { type Cell, cellText, type RowBatch } from '@/lib/staging/types';
import { ColumnList } from '../column-list';
import { labelOf, unnamedLabel } from '../column-names';
import { EXPORT_MARK, EXPORT_SHEET } from '../export-layout';
import { bodyRows } from '../grid/body';
import { chooseHeader } from '../grid/header';
import { filledCells, isBlank, type Sample, sampleRows } from '../grid/rows';
import { nameList } from '../name-list';
import { openExport } from '../open-export';
import type { OpenedFile, ReadRequest } from '../types';

export interface Sheet {
  name: string;
  isHidden: boolean;
  /** Rows from column A, with blanks for gaps. `note` hears of what the rows do not show. A chart has no rows. */
  read(note: (text: string) => void): AsyncIterable<RowBatch> | Iterable<RowBatch>;
}

export const SHEET_NOTES = {
  hiddenRows: 'The sheet has hidden or filtered-out rows. They were read like the others.',
  merged: 'The sheet has cells merged across rows. Only the first of each holds the value; the others are blank.',
};

export async function openSheet(format: 'xls' | 'xlsx', sheets: Sheet[], request: ReadRequest): Promise<OpenedFile> {
  const { headerRow, footerRows } = request;
  if (sheets.length > 0 && sheets[0].name === EXPORT_SHEET) {
    const read = () => sheets[0].read(() => {});
    const isExport = (await sampleRows(read())).rows[0]?.cells[0] === EXPORT_MARK;
    if (isExport) return openExport(read, { format, sheet: EXPORT_SHEET }, request);
  }
  const { sheet, sample, notes } = await chooseSheet(sheets, request);
  const width = Math.max(0, ...sample.rows.map(({ cells }) => cells.length));
  for (const { cells } of sample.rows) while (cells.length < width) cells.push('');
  const header = chooseHeader(sample.rows, headerRow);
  notes.push(...header.notes);

  // A sheet's column counts once it has a header or a value, so that margins make no columns.
  const list = new ColumnList(request.knownColumns);
  const positions: number[] = [];
  const isColumn: boolean[] = [];
  const addColumns = (added: number[]) => {
    list.add(added.map((position) => labelOf(header.labels[position] ?? '') || unnamedLabel(position)));
    positions.push(...added);
    for (const position of added) isColumn[position] = true;
  };
  addColumns(
    Array.from({ length: width }, (_, position) => position).filter(
      (position) => !isBlank(header.labels[position]) || header.body.some(({ cells }) => !isBlank(cells[position])),
    ),
  );
  const fit = (cells: Cell[]) => {
    for (let position = 0; position < cells.length; position++) {
      if (!isColumn[position] && !isBlank(cells[position])) addColumns([position]);
    }
    return positions.map((position) => cells[position] ?? '');
  };
  const note = (text: string) => notes.includes(text) || notes.push(text);

  return {
    reading: {
      format,
      sheet: sheet.name,
      sheets: sheets.map(({ name }) => name),
      headerRow: header.line,
      footerRows,
      notes,
    },
    positional: false,
    columns: list.columns,
    batches: bodyRows(sheet.read(note), { header, footerRows, notes, fit }),
  };
}

async function chooseSheet(
  sheets: Sheet[],
  { sheet: wanted, headerRow }: ReadRequest,
): Promise<{ sheet: Sheet; sample: Sample; notes: string[] }> {
  const sampleOf = (sheet: Sheet) =>
    sampleRows(
      sheet.read(() => {}),
      headerRow,
    );
  if (wanted !== undefined) {
    const sheet = findSheet(sheets, wanted);
    return { sheet, sample: await sampleOf(sheet), notes: [] };
  }
  const visible = sheets.filter((sheet) => !sheet.isHidden);
  const filled: { sheet: Sheet; sample: Sample }[] = [];
  let chosen: (typeof filled)[number] | undefined;
  for (const sheet of visible) {
    const sample = await sampleOf(sheet);
    if (sample.rows.length > 0) filled.push({ sheet, sample });
    chosen = filled.find((candidate) => !isCoverPage(candidate.sample));
    if (chosen && filled.length > 1) break;
  }
  chosen ??= filled[0] ?? { sheet: visible[0] ?? findSheet(sheets, 1), sample: { rows: [], whole: true } };
  const { name } = chosen.sheet;
  const others = nameList(sheets.map((sheet) => sheet.name).filter((other) => other !== name));
  const isObvious = !others || (filled.length === 1 && chosen.sheet === visible[0]);
  return {
    ...chosen,
    notes: isObvious ? [] : [`Only the sheet "${name}" was read. To read another (${others}), set the sheet.`],
  };
}

/** A few sentences, one to a row. */
function isCoverPage({ rows, whole }: Sample): boolean {
  const texts = rows.map(({ cells }) => filledCells(cells).map(cellText));
  const sentences = texts.filter(([text]) => text.trim().split(' ', 3).length === 3);
  return whole && texts.every((row) => row.length === 1) && sentences.length * 2 >= texts.length;
}

function findSheet(sheets: Sheet[], wanted: string | number): Sheet {
  const plain = (name: string | number) => labelOf(String(name)).toLowerCase();
  const sheet =
    (typeof wanted === 'number' ? sheets[wanted - 1] : sheets.find(({ name }) => name === wanted)) ??
    sheets.find(({ name }) => plain(name) === plain(wanted));
  if (sheet) return sheet;
  if (sheets.length === 0) throw new RowgateError('invalid', 'The workbook has no sheets. Save it again.');
  throw new RowgateError(
    'invalid',
    `The workbook has no sheet ${JSON.stringify(wanted)}. Set the sheet to one of ${nameList(sheets.map(({ name }) => name))}.`,
  );
}
