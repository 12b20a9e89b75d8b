import { EXPORT_MARK, ownHeader, TYPES_HEADER, withTypes } from '@/lib/formats/export-layout';
import type { Cell } from '@/lib/staging/types';
import type { ExportFormat, ExportView, Grid } from './types';
import { writeCsv } from './write-csv';
import { checkFitsExcel, writeXlsx } from './write-xlsx';

export interface ExportedFile {
  name: string;
  type: string;
  /** Made as it is read. */
  bytes: AsyncGenerator<Buffer>;
}

export async function exportView(view: ExportView, format: ExportFormat): Promise<ExportedFile> {
  const name = `${view.name.replace(/[^\p{L}\p{N}_]+/gu, '-')}.${format}`;
  if (format === 'csv') return { name, type: 'text/csv; charset=utf-8', bytes: writeCsv(gridOf(view)) };
  await checkFitsExcel(gridOf(view));
  return {
    name,
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    bytes: writeXlsx(gridOf(view)),
  };
}

async function* gridOf({ about, columns, read }: ExportView): Grid {
  yield [[EXPORT_MARK, ...about.map(ownHeader), TYPES_HEADER, ...columns.map(({ label }) => label)]];
  for await (const rows of read()) {
    yield rows.map((row): Cell[] => [
      { type: 'number', text: String(row.number) },
      ...row.about,
      ...withTypes(columns, row.cells, row.isShort ?? false),
    ]);
  }
}
