import * as XLSX from '@e965/xlsx';
import { describe, expect, test } from 'vitest';
import { date, number, read } from '../testing/read';
import { textRow, workbook } from '../testing/workbook';

const error = (pattern) => ({ type: 'error', text: expect.stringMatching(pattern) });

async function cellOf(xml, extras = {}) {
  const rows = `${textRow('id', 'value')}<row><c><v>1</v></c>${xml}</row>`;
  return (await read('a.xlsx', await workbook({ Staff: rows }, extras))).cells[0][1];
}

describe('a cell', () => {
  test.each([
    ['44197', 14, date('2021-01-01')],
    ['44197.5', 'dd/mm/yyyy', date('2021-01-01T12:00:00')],
    ['44197', 22, date('2021-01-01T00:00:00')],
    ['42488.479166666664', 22, date('2016-04-28T11:30:00')],
    ['44197', 'mmmm', date('2021-01-01')],
    ['59', 14, date('1900-02-28')],
    ['60', 14, error(/no such date/)],
    ['1E+20', 14, error(/no such date/)],
    ['0.4237268518518518', 'h:mm AM/PM', date('10:10:10')],
    ['1.5', '[h]:mm', '36:00:00'],
    ['417', '00000', '00417'],
    ['10115', '00000', number('10115')],
    ['12345678', '000\\-00\\-0000', '012-34-5678'],
    ['4.5', '000', number('4.5')],
    ['0.256', '0%', number('0.256')],
    ['1234.567', '[Red]#,##0.00 "days"', number('1234.567')],
    ['0.10000000000000001', 0, number('0.1')],
    ['1.2345678901234501E+24', 0, number('1234567890123450000000000')],
    ['1E-7', 11, number('0.0000001')],
    ['12.0', 0, number('12')],
    ['1234567890123456789', 0, number('1234567890123456789')],
  ])('holding %s in format %s', async (stored, format, cell) => {
    expect(await cellOf(`<c s="1"><v>${stored}</v></c>`, { formats: [format] })).toEqual(cell);
  });

  test('in the 1904 date system', async () => {
    expect(await cellOf('<c s="1"><v>42735</v></c>', { formats: [14], is1904: true })).toEqual(date('2021-01-01'));
  });

  test.each([
    ['<c><f>1+1</f><v>2</v></c>', number('2')],
    ['<c t="str"><f>""</f><v></v></c>', ''],
    ['<c><f>1+1</f></c>', error(/no saved result/)],
    ['<c><f>1+1</f><v/></c>', error(/no saved result/)],
    ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', error(/^#DIV\/0!$/)],
    ['<c t="b"><v>0</v></c>', 'false'],
    ['<c t="s"><v>0</v></c>', 'ab\r_x000D_'],
  ])('written as %s', async (xml, cell) => {
    const strings = '<si><r><t>a</t></r> <r><rPr/><t>b_x000D__x005F_x000D_</t></r><rPh><t>guide</t></rPh></si>';
    expect(await cellOf(xml, { strings })).toEqual(cell);
  });

  test('of an .xls file is typed in the same way', async () => {
    const cells = [
      { t: 'n', v: 44197, z: 'd-mmm-yy' },
      { t: 'n', v: 417, z: '00000' },
      2147483649,
      { t: 'e', v: 0x2a },
    ];
    const book = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet([['a', 'b', 'c', 'd'], cells]), 'Staff');
    const file = await read('a.xls', XLSX.write(book, { type: 'buffer', bookType: 'biff8' }));
    expect(file.cells).toEqual([[date('2021-01-01'), '00417', number('2147483649'), error(/#N\/A/)]]);
  });
});

describe('a sheet', () => {
  test('has no columns for its margins, and gains one for a late value', async () => {
    const rows = [
      textRow('', 'Staff'),
      textRow(),
      textRow('', 'id', 'name'),
      textRow('', 'E1').repeat(300),
      textRow('x', 'E2', 'Ida'),
    ];
    const file = await read('a.xlsx', await workbook({ Staff: rows }));
    expect(file.labels).toEqual(['id', 'name', 'Column 1']);
    expect([file.rows[0], file.rows[300], file.lines[0]]).toEqual([['E1', ''], ['E2', 'Ida', 'x'], 4]);
  });

  test('is the first visible one with data, unless one is set', async () => {
    const table = (id) => textRow('id') + textRow(id);
    const book = await workbook(
      { Old: table('E0'), Empty: '', Staff: table('E1'), Leavers: table('E2') },
      { hidden: ['Old'] },
    );
    expect(await read('a.xlsx', book)).toMatchObject({
      rows: [['E1']],
      notes: expect.stringMatching(/"Leavers".*set the sheet/),
    });
    expect((await read('a.xlsx', book, { sheet: 1 })).rows).toEqual([['E0']]);
    expect((await read('a.xlsx', book, { sheet: 'leavers' })).rows).toEqual([['E2']]);
    await expect(read('a.xlsx', book, { sheet: 9 })).rejects.toThrow(/no sheet 9.*"Old", "Empty"/);
  });

  test('that is a cover page is passed over, but one with only a header is not', async () => {
    const Staff = textRow('id', 'name') + textRow('E1', 'Ida');
    const sheetOf = async (First) => (await read('a.xlsx', await workbook({ First, Staff }))).reading.sheet;
    expect(await sheetOf(textRow('Read me') + textRow('This file lists our staff.'))).toBe('Staff');
    expect(await sheetOf(textRow('id', 'name'))).toBe('First');
  });

  test('says that hidden rows were read', async () => {
    const file = await read(
      'a.xlsx',
      await workbook({ Staff: textRow('id') + textRow('E1').replace('<row', '<row hidden="1"') }),
    );
    expect(file).toMatchObject({ rows: [['E1']], notes: expect.stringMatching(/hidden/) });
  });
});
