import { buffer } from 'node:stream/consumers';
import * as XLSX from '@e965/xlsx';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { date, number, read } from '@/lib/formats/testing/read';
import { columnsNamed } from '@/lib/staging/testing/stage';
import { exportView } from './export-view';

const COLUMNS = columnsNamed('A', 'B', 'C');
const RISKY = [
  '=1+1',
  '+1-555-0100',
  '-5',
  '-2+3',
  '@SUM(A1)',
  ' =1',
  '\t=1',
  "'=1+1",
  "''-5",
  "'plain",
  '00417',
  '_x0041_',
  'a\r\nb\0',
  '<&">',
];

function viewOf(rows, columns = COLUMNS) {
  async function* batches() {
    yield rows.map((cells, at) => ({ number: at + 1, about: ['=why'], cells, isShort: cells.length < columns.length }));
  }
  return { name: 'rows', about: ['reason'], columns, read: batches };
}

const bytesOf = async (view, format) => buffer((await exportView(view, format)).bytes);
const roundTrip = async (rows, format, options = {}) =>
  read(`rows.${format}`, await bytesOf(viewOf(rows), format), options);

describe.each(['csv', 'xlsx'])('%s', (format) => {
  test('loads again as it was, whatever the source’s own settings', async () => {
    const rows = [
      ...RISKY.map((text) => [text, 'é', '']),
      [number('1.234'), date('2024-01-02'), { type: 'error', text: '#DIV/0!' }],
      [number('12345678901234567890.5'), undefined, 'absent'],
      ['short'],
      ['one', 'too', 'many', 'values'],
      ['Total', '', ''],
    ];
    const loaded = await roundTrip(rows, format, {
      delimiter: ';',
      encoding: 'windows-1252',
      headerRow: 3,
      footerRows: 1,
    });
    expect(loaded).toMatchObject({ labels: ['A', 'B', 'C'], positional: true });
    expect(loaded.cells).toEqual(rows);
  });

  test('a row that an empty value made too long stays too long', async () => {
    expect((await roundTrip([['a', 'b', 'c', '']], format)).cells).toEqual([['a', 'b', 'c', '(extra value)']]);
  });

  test('any text comes back exactly', async () => {
    const unit = fc.constantFrom(...'\'=+-@ \t\r\n",;_x015é😀\0\x1a\ufeff');
    const row = fc.tuple(fc.string({ unit, maxLength: 6 }), fc.constant('x'), fc.string({ unit, maxLength: 6 }));
    const property = fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 60, size: 'max' }), async (rows) => {
      expect((await roundTrip(rows, format)).cells).toEqual(rows);
    });
    await fc.assert(property, { seed: 3, numRuns: 25 });
  });
});

test('no CSV cell or header starts a formula, and a negative number is left alone', async () => {
  const view = viewOf(
    RISKY.map((text) => [text]),
    [{ name: 'u_x', label: '=x' }],
  );
  const cells = parse(await bytesOf(view, 'csv'), { bom: true }).flat();
  expect(cells.filter((text) => /^\s*[=+\-@]/.test(text))).toEqual(['-5']);
});

test('another reader finds text and no formula in the workbook', async () => {
  const book = XLSX.read(await bytesOf(viewOf([['=1+1', '00417', number('1.5')]]), 'xlsx'));
  const { D2, E2, F2 } = book.Sheets[book.SheetNames[0]];
  expect([D2, E2, F2].map(({ t, v, f }) => [t, v, f])).toEqual([
    ['s', '=1+1', undefined],
    ['s', '00417', undefined],
    ['n', 1.5, undefined],
  ]);
});

test('corrections made in a spreadsheet win over the noted types, and other files keep their apostrophes', async () => {
  const saved = "Rowgate row;Rowgate types;A;B;;\n1;u_a:number u_b:absent;1,5;'=x;;\n";
  expect((await read('saved.csv', saved)).cells).toEqual([['1,5', '=x']]);
  expect((await read('other.csv', "A,B\nx,'=x\n")).cells).toEqual([['x', "'=x"]]);
});

test('what Excel cannot hold is refused before a byte is sent', async () => {
  const long = viewOf([['a', 'x'.repeat(32_768), 'c']]);
  await expect(exportView(long, 'xlsx')).rejects.toThrow('32,767 characters in a cell, and B in row 1 has more');
  expect((await bytesOf(long, 'csv')).length).toBeGreaterThan(32_768);
  const batch = new Array(4096).fill({ number: 1, about: [], cells: [] });
  async function* endless() {
    for (;;) yield batch;
  }
  await expect(exportView({ name: 'rows', about: [], columns: [], read: endless }, 'xlsx')).rejects.toThrow(
    '1,048,575 rows',
  );
});

test('a failed read fails the workbook’s download', async () => {
  let passes = 0;
  async function* failing() {
    yield [];
    if (passes++) throw new Error('connection lost');
  }
  await expect(bytesOf({ ...viewOf([]), read: failing }, 'xlsx')).rejects.toThrow('connection lost');
});
