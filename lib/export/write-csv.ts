import Papa from 'papaparse';
import { defuse } from '@/lib/formats/export-layout';
import { cellText } from '@/lib/staging/types';
import type { Grid } from './types';

/** The byte order mark makes Excel read UTF-8. */
export async function* writeCsv(grid: Grid): AsyncGenerator<Buffer> {
  yield Buffer.from('\ufeff');
  for await (const rows of grid) {
    const texts = rows.map((cells) => Array.from(cells, (cell) => defuse(cellText(cell))));
    if (texts.length) yield Buffer.from(`${Papa.unparse(texts)}\r\n`);
  }
}
