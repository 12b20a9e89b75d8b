import { type Cell, cellText, type RowBatch } from '@/lib/staging/types';
import { ColumnList } from './column-list';
import { parseRows } from './delimited/row-parser';
import { applyTypes, EXPORT_MARK, ownHeader, restore, TYPES_HEADER } from './export-layout';
import { filledWidth, isBlank, sampleRows } from './grid/rows';
import type { TextFile } from './text/open-text';
import type { OpenedFile, Reading, ReadRequest } from './types';

const NOTE =
  'This file was exported from Rowgate. Its own columns were passed over, as were the settings for the source’s files.';
const DELIMITED_START = new RegExp(`^"?${EXPORT_MARK}"?([,;\\t])`);

type Batches = AsyncIterable<RowBatch> | Iterable<RowBatch>;

/** The separator, if the text is an export. A spreadsheet may have saved it with another than the comma. */
export function exportDelimiter(start: string): string | undefined {
  return DELIMITED_START.exec(start)?.[1];
}

export function openDelimitedExport(text: TextFile, delimiter: string, request: ReadRequest): Promise<OpenedFile> {
  async function* read(): AsyncIterable<RowBatch> {
    for await (const { rows, lines } of parseRows(text.read(), delimiter)) {
      yield { rows: rows.map((cells) => cells.map((cell) => restore(cellText(cell)))), lines };
    }
  }
  return openExport(read, { format: 'delimited', encoding: text.encoding, delimiter }, request);
}

/** Reads an export as the rows that it was made from. Its layout is known, so nothing about it is guessed. */
export async function openExport(
  read: () => Batches,
  reading: Omit<Reading, 'notes'>,
  request: ReadRequest,
): Promise<OpenedFile> {
  const [header] = (await sampleRows(read())).rows;
  const labels = header.cells.slice(0, filledWidth(header.cells)).map(cellText);
  const typesAt = labels.indexOf(TYPES_HEADER);
  const start = typesAt < 0 ? labels.findLastIndex((label) => label.startsWith(ownHeader(''))) + 1 : typesAt + 1;
  const list = new ColumnList(request.knownColumns);
  list.add(labels.slice(start));
  const { columns } = list;

  function restored(row: Cell[]): Cell[] {
    const own = row.slice(start);
    const cells = Array.from({ length: Math.max(columns.length, filledWidth(own)) }, (_, at) => own[at] ?? '');
    return applyTypes(columns, cellText(row[typesAt]), cells);
  }
  async function* batches(): AsyncIterable<RowBatch> {
    for await (const { rows, lines } of read()) {
      const isRow = (_: unknown, at: number) => lines[at] > header.line && !rows[at].slice(start).every(isBlank);
      const batch = { rows: rows.filter(isRow).map(restored), lines: lines.filter(isRow) };
      if (batch.rows.length) yield batch;
    }
  }
  return {
    reading: { ...reading, headerRow: header.line, notes: [NOTE] },
    positional: true,
    columns,
    batches: batches(),
  };
}
