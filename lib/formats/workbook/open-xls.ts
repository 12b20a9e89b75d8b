import { type CellObject, read, set_cptable, type WorkBook, type WorkSheet } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs';
import { messageOf, RowgateError } from '@/lib/errors';
import type { Cell, RowBatch } from '@/lib/staging/types';
import { allBytes } from '../bytes';
import { damaged } from '../packing/inflate';
import { unreadable } from '../sniff';
import type { ByteStream, OpenedFile, ReadRequest } from '../types';
import { type NumberReader, numberReader } from './number-formats';
import { openSheet, SHEET_NOTES } from './open-sheet';

const BATCH_ROWS = 1000;

// Excel 95 and earlier keep their text in a code page.
set_cptable(codePages);

export async function openXls(source: ByteStream, request: ReadRequest): Promise<OpenedFile> {
  const book = parse(source.name, await allBytes(source));
  const system = book.Workbook?.WBProps?.date1904 ? 1904 : 1900;
  const readers = new Map<string, NumberReader>();

  const toCell = (cell: CellObject | undefined): Cell => {
    if (cell?.t === 'e') return { type: 'error', text: cell.w ?? '#ERROR' };
    if (cell?.t !== 'n') return String(cell?.v ?? '');
    const pattern = String(cell.z ?? 'General');
    const reader = readers.get(pattern) ?? numberReader(pattern, system);
    readers.set(pattern, reader);
    return reader(String(cell.v));
  };

  function* rowsOf(sheet: WorkSheet | undefined, note: (text: string) => void): Iterable<RowBatch> {
    const data = sheet?.['!type'] === 'chart' ? [] : (sheet?.['!data'] ?? []);
    if (sheet?.['!merges']?.some(({ s, e }) => e.r > s.r)) note(SHEET_NOTES.merged);
    for (let first = 0; first < data.length; first += BATCH_ROWS) {
      const rows = Array.from(data.slice(first, first + BATCH_ROWS), (cells) => Array.from(cells ?? [], toCell));
      yield { rows, lines: rows.map((_, index) => first + index + 1) };
    }
  }

  const sheets = book.SheetNames.map((name, index) => ({
    name,
    isHidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
    read: (note: (text: string) => void) => rowsOf(book.Sheets[name], note),
  }));
  return openSheet('xls', sheets, request);
}

function parse(name: string, bytes: Buffer): WorkBook {
  try {
    return read(bytes, { dense: true, cellNF: true, cellFormula: false, cellHTML: false });
  } catch (error) {
    const cause = messageOf(error);
    if (/password|encrypt/i.test(cause)) {
      throw new RowgateError('invalid', `${name} is protected by a password. Save a copy without one.`);
    }
    throw /cannot find workbook/i.test(cause)
      ? unreadable(name, 'an Office file but no workbook')
      : damaged(name, cause);
  }
}
