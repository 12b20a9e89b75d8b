import { getImportSet } from '@/lib/staging/import-sets';
import { cellText } from '@/lib/staging/types';
import { cleanText, foldKey } from '@/lib/targets/key-text';
import { firstRows } from './first-rows';

const ROWS_READ = 50_000;
const MOST_VALUES = 30;

export interface ColumnValues {
  /** The commonest first. */
  values: { text: string; count: number }[];
  hasMore: boolean;
  rowsRead: number;
}

/** The values that a column really holds, to choose from in a value mapping. */
export async function columnValues(importSetId: number, column: string): Promise<ColumnValues> {
  const set = await getImportSet(importSetId);
  const position = set.columns.findIndex(({ name }) => name === column);
  const rows = await firstRows(set, ROWS_READ);
  const seen = new Map<string, { text: string; count: number }>();
  for (const cells of rows) {
    const text = cleanText(cellText(cells[position]));
    if (!text) continue;
    const value = seen.get(foldKey(text)) ?? { text, count: 0 };
    value.count++;
    seen.set(foldKey(text), value);
  }
  const values = [...seen.values()].sort((a, b) => b.count - a.count).slice(0, MOST_VALUES);
  return { values, hasMore: seen.size > MOST_VALUES, rowsRead: rows.length };
}
