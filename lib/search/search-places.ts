import type { ImportSet } from '@/db/schema/staging';
import { isRowgateError } from '@/lib/errors';
import { readRows } from '@/lib/staging/read-rows';
import { blockMatcher } from '@/lib/staging/row-filter';
import { scanBlocks } from '@/lib/staging/scan-blocks';
import { cellText, importSetNumber } from '@/lib/staging/types';
import { pageRecords } from '@/lib/targets/browse/page-records';
import { foldKey } from '@/lib/targets/key-text';
import { recordHref, tableHref } from '@/lib/targets/table-names';
import type { Catalog, TargetTable } from '@/lib/targets/types';
import type { Hit, Place, Searched } from './types';

const HITS = 5;
const LEAD_IN = 40;
const SHOWN = 160;

export interface Searchable {
  place: Place;
  /** `millisecondsLeft` is zero or less once the time is up, or the caller has gone. */
  search(millisecondsLeft: () => number): Promise<Pick<Searched, 'hits' | 'hasMore' | 'unreached'>>;
}

/** The field that is the text, or else the first that holds it. */
function whereFound(text: string, fields: string[], values: string[]): Pick<Hit, 'field' | 'value'> {
  const [wanted, folded] = [foldKey(text), values.map(foldKey)];
  const at = folded.includes(wanted) ? folded.indexOf(wanted) : folded.findIndex((value) => value.includes(wanted));
  if (at < 0) return { field: '', value: 'Found far into a long value.' };
  const start = Math.max(folded[at].indexOf(wanted) - LEAD_IN, 0);
  return { field: fields[at] ?? '', value: (start ? '…' : '') + values[at].slice(start, start + SHOWN).toWellFormed() };
}

export function searchableTable(table: TargetTable, catalog: Catalog, text: string): Searchable {
  const fields = table.columns.map(({ name }) => name);
  return {
    place: {
      kind: 'table',
      name: table.label,
      note: table.name,
      href: `${tableHref(table.name)}?q=${encodeURIComponent(text)}`,
    },
    async search(millisecondsLeft) {
      try {
        // One huge table must leave time for the rest.
        const timeLimitMs = Math.max(Math.ceil(millisecondsLeft() / 2), 1);
        const { records, hasMore } = await pageRecords(table, catalog, {
          q: text,
          offset: 0,
          limit: HITS,
          timeLimitMs,
        });
        const hits = records.map(({ id, values }) => ({
          title: `${values[fields.indexOf(table.displayColumn)] || 'Record'} #${id}`,
          href: recordHref(table.name, id),
          ...whereFound(
            text,
            fields,
            values.map((value) => value ?? ''),
          ),
        }));
        return { hits, hasMore, unreached: null };
      } catch (error) {
        const isDenied = (error as { code?: string }).code === '42501';
        if (!isRowgateError(error) && !isDenied) throw error;
        return {
          hits: [],
          hasMore: false,
          unreached: isDenied ? 'Rowgate may not read it' : 'it took too long to read',
        };
      }
    },
  };
}

export function searchableSet(set: ImportSet, text: string): Searchable {
  const href = `/import-sets/${set.id}?q=${encodeURIComponent(text)}`;
  const labels = set.columns.map(({ name, label }) => label || name);
  return {
    place: { kind: 'import_set', name: importSetNumber(set.id), note: set.fileName ?? '', href },
    async search(millisecondsLeft) {
      if (set.state === 'loading') return { hits: [], hasMore: false, unreached: 'it is still loading' };
      const placesIn = blockMatcher({ search: text, columns: [] }, set.columns);
      const found: number[] = [];
      let unreached: string | null = null;
      for await (const { firstRow, rowCount, cells } of scanBlocks(set.id)) {
        found.push(
          ...placesIn(cells)
            .slice(0, HITS + 1)
            .map((place) => firstRow + place),
        );
        const lastRow = firstRow + rowCount - 1;
        if (found.length > HITS || lastRow >= set.rowCount) break;
        if (millisecondsLeft() > 0) continue;
        unreached = `time ran out after row ${lastRow.toLocaleString('en-US')}`;
        break;
      }
      const rows = found.length ? await readRows(set.id, found.slice(0, HITS)) : [];
      const hits = rows.map(({ row, line, cells }) => ({
        title: `Row ${row.toLocaleString('en-US')}, line ${line.toLocaleString('en-US')}`,
        href: `${href}&row=${row}`,
        ...whereFound(text, labels, cells.map(cellText)),
      }));
      return { hits, hasMore: found.length > HITS, unreached };
    },
  };
}
