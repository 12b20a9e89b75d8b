import { rawSql } from '@/db/connection';
import type { ImportSet } from '@/db/schema/staging';
import { decodeRow } from '@/lib/staging/block-codec';
import { scanBlocks } from '@/lib/staging/scan-blocks';
import type { Cell } from '@/lib/staging/types';
import { foldKey } from '@/lib/targets/key-text';
import { keyPart } from '@/lib/targets/records/record-key';
import { ANY_TEXT, quoteName, type TargetTable } from '@/lib/targets/types';
import { createValueReader } from '@/lib/targets/values/reader';
import { cellReader } from '@/lib/transform/engine/cell-reader';
import { sourceIndex } from '@/lib/transform/map-names';
import { firstRows } from '../first-rows';
import type { MapDefinition } from '../schema';
import type { AdvisedColumn } from './advised-columns';
import type { KeySource } from './types';

const FIRST_ROWS = 4000;
const RECORDS_PER_FETCH = 5000;

function normaliser({ field, column, lookup }: AdvisedColumn): (stored: string) => string {
  const compared = lookup?.column ?? column;
  return compared ? keyPart([compared], 0, field.caseSensitive).normalise : foldKey;
}

/** Reads a cell as a run would, but for one thing: only the first rows settle an ambiguous format. */
function keyReader(advised: AdvisedColumn, map: MapDefinition, firstCells: Cell[]): (cell: Cell) => string | null {
  const { field, column, lookup } = advised;
  const choices = column?.choices?.values;
  const type = lookup?.column.type ?? (column && !choices ? column.type : ANY_TEXT);
  const texts = () => firstCells.filter((cell) => typeof cell === 'string');
  const values = createValueReader(type, { ...field, timeZone: map.timeZone }, texts);
  const read = cellReader(map, field, { field: field.target }, values);
  const byLabel = new Map(choices?.map(({ value, label }) => [foldKey(label), value]));
  for (const { value } of choices ?? []) byLabel.set(foldKey(value), value);
  const normalise = normaliser(advised);
  return (cell) => {
    const input = read(cell);
    if (!input) return '';
    if (typeof input !== 'string') return null;
    return normalise((choices && byLabel.get(foldKey(input))) ?? input);
  };
}

export interface FileSource extends KeySource {
  /** The first rows' texts, by row and then by advised column. */
  start(): (string | null)[][];
}

export async function fileSource(set: ImportSet, advised: AdvisedColumn[], map: MapDefinition): Promise<FileSource> {
  const first = await firstRows(set, FIRST_ROWS);
  const readers = advised.map((each): ((cells: Cell[]) => string | null) => {
    const at = sourceIndex(set.columns, each.source.name);
    const read = keyReader(
      each,
      map,
      first.map((cells) => cells[at]),
    );
    return (cells) => (at < 0 ? null : read(cells[at]));
  });
  return {
    count: set.rowCount,
    start: () => first.map((cells) => readers.map((read) => read(cells))),
    async scan(_columns, visit) {
      let line = '';
      let cells: Cell[] | undefined;
      function textOf(column: number): string | null {
        cells ??= decodeRow(line);
        return readers[column](cells);
      }
      for await (const block of scanBlocks(set.id)) {
        for (line of block.cells.split('\n')) {
          cells = undefined;
          visit(textOf);
        }
      }
    },
  };
}

/** A reference reads as the text by which a file would name its record. */
export function tableSource(table: TargetTable, count: number, advised: AdvisedColumn[]): KeySource {
  const normalisers = advised.map(normaliser);
  return {
    count,
    async scan(columns, visit) {
      if (!count || !columns.some((at) => advised[at].column)) return;
      const places: number[] = [];
      const list: string[] = [];
      let from = `${table.sqlName} t`;
      for (const at of columns) {
        const { column, lookup } = advised[at];
        if (!column) continue;
        const own = `t.${quoteName(column.name)}`;
        if (lookup && column.reference)
          from += ` left join ${lookup.table.sqlName} r${at} on r${at}.${quoteName(column.reference.column)} = ${own}`;
        places[at] = list.push(`${lookup ? `r${at}.${quoteName(lookup.column.name)}` : own}::text`) - 1;
      }
      let record: (string | null)[] = [];
      function textOf(at: number): string | null {
        const stored = record[places[at]];
        if (stored === undefined) return null;
        return stored ? normalisers[at](stored) : '';
      }
      // The table may have grown since it was counted.
      const query = rawSql().unsafe(`select ${list} from ${from} limit ${count}`);
      for await (const records of query.values().cursor(RECORDS_PER_FETCH)) for (record of records) visit(textOf);
    },
  };
}

/** One text for a key of one or more columns, or null if a part has none. No value can hold a NUL. */
export function keyText(key: number[], textOf: (column: number) => string | null): string | null {
  if (key.length === 1) return textOf(key[0]);
  const parts = key.map(textOf);
  return parts.includes(null) ? null : parts.join('\0');
}

export function hasBlankPart(text: string): boolean {
  return text === '' || text[0] === '\0' || text.endsWith('\0') || text.includes('\0\0');
}
