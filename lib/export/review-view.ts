import { and, between, eq, inArray, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { db } from '@/db/connection';
import { reviewRows } from '@/db/schema/review';
import { type ImportSet, importSets } from '@/db/schema/staging';
import { type Selection, selected } from '@/lib/review/selection';
import { readRows } from '@/lib/staging/read-rows';
import { importSetNumber, type StagingColumn } from '@/lib/staging/types';
import { ABOUT_OUTCOME, isShort } from './staged-views';
import type { ExportRow, ExportView } from './types';

const ROWS_AT_A_TIME = 4000;

/** Rows of the queue as their files had them, under the headers of all those files. */
export async function reviewView(selection: Selection): Promise<ExportView> {
  const setIds = db().select({ id: reviewRows.importSetId }).from(reviewRows).where(selected(selection));
  const sets = await db().select().from(importSets).where(inArray(importSets.id, setIds)).orderBy(importSets.id);
  const columns = [...new Map(sets.flatMap((set) => set.columns).map((column) => [column.name, column])).values()];
  async function* read(): AsyncIterable<ExportRow[]> {
    for (const set of sets) {
      for (let first = 1; first <= set.rowCount; first += ROWS_AT_A_TIME)
        yield await readRange(selection, set, columns, first);
    }
  }
  return { name: 'rows to review', about: ['file', ...ABOUT_OUTCOME], columns, read };
}

/** A row that several maps refused comes once, or loading it again would count it twice. */
async function readRange(
  selection: Selection,
  set: ImportSet,
  columns: StagingColumn[],
  first: number,
): Promise<ExportRow[]> {
  const { importSetId, row, state, cause, message } = reviewRows;
  const all = (column: PgColumn, separator: string) => sql<string>`string_agg(distinct ${column}, ${separator})`;
  const found = await db()
    .select({ row, state: all(state, ', '), cause: all(cause, ', '), message: all(message, ' ') })
    .from(reviewRows)
    .where(and(selected(selection), eq(importSetId, set.id), between(row, first, first + ROWS_AT_A_TIME - 1)))
    .groupBy(row)
    .orderBy(row);
  if (!found.length) return [];
  const places = columns.map(({ name }) => set.columns.findIndex((column) => column.name === name));
  const staged = await readRows(
    set.id,
    found.map(({ row }) => row),
  );
  return staged.map(({ row, line, cells }, at) => ({
    number: row,
    about: [set.fileName ?? importSetNumber(set.id), String(line), found[at].state, found[at].cause, found[at].message],
    cells: [...places.map((place) => cells[place]), ...cells.slice(set.columns.length)],
    isShort: isShort(set, { cells }),
  }));
}
