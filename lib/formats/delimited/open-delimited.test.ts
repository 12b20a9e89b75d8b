import { describe, expect, test } from 'vitest';
import { inChunks, read, readSource } from '../testing/read';

const csv = (text, options = {}) => read('feed.csv', text, options);
const TABLE = 'id,name,pay\nE1,Ida,10\nE2,Omar,20\n';

describe('the header', () => {
  test.each([
    'Staff export\n',
    'Staff export, January 2026\n',
    'Staff, all sites, by name\n\n',
    'Staff export,,\n,,\n',
    'Report:,Staff\nExported:,2026-01-31\n',
    'Report,Staff\nOwner,HR\n\n',
    'Exported,2026-01-31 09:00\n',
    '# made by hr-export\n# columns: id, name, pay\n',
    'Person,,\n',
    '"Staff; all sites; by name"\n',
  ])('is found below %j, which is reported', async (above) => {
    const file = await csv(above + TABLE);
    expect(file.labels).toEqual(['id', 'name', 'pay']);
    expect(file.lines[0]).toBe(above.split('\n').length + 1);
    expect(file.notes).toMatch(/Passed over above it/);
  });

  test.each([
    ['one column', 'name\nIda\nOmar\n', ['name']],
    ['one column with a gap', 'Employee ID\n\nE1\nE2\n', ['Employee ID']],
    ['one column with semicolons', 'email\na@example.test;b@example.test\nc@example.test;d@example.test\n', ['email']],
    ['one column of "last, first"', 'name\nVoss, Ida\nTeal, Omar\n', ['name']],
    ['one column of decimal commas', 'pay\n12,5\n13,75\n', ['pay']],
    ['an index with no name', ',name\n0,Ida\n1,Omar\n', ['Column 1', 'name']],
    ['years', 'name,2024,2025\nIda,1,2\n', ['name', '2024', '2025']],
    ['fewer names than values', 'id,name\nE1,Ida,x\nE2,Omar,y\n', ['id', 'name']],
    ['names with colons', 'Name:,Phone:\n\nIda,1\n', ['Name:', 'Phone:']],
    ['a first column named #', '#,name\n1,Ida\n', ['#', 'name']],
    ['blank lines throughout', 'id,name\r\r\nE1,Ida\r\r\nE2,Omar\r\r\n', ['id', 'name']],
    ['spaces after commas in the header only', 'id, name\n\nE1,Ida\nE2,Omar\n', ['id', 'name']],
  ])('stays on line 1 with %s', async (_, text, labels) => {
    expect(await csv(text)).toMatchObject({ labels, reading: { headerRow: 1 } });
  });

  test('of two columns is below details in pairs', async () => {
    const file = await csv('Report:,Staff\nExported:,2026-01-31\n\nid,name\nE1,Ida\n');
    expect(file.reading.headerRow).toBe(4);
  });

  test('is below a row of group names', async () => {
    expect((await csv('Person,,Job,\nid,name,dept,pay\nE1,Ida,HR,1\nE2,Omar,IT,2')).reading.headerRow).toBe(2);
  });

  test('can be absent, which is suggested', async () => {
    expect((await csv('1,Ida\n2,Omar')).notes).toMatch(/looks like data.*header row to 0/);
    expect(await csv('1,Ida\n2,Omar', { headerRow: 0 })).toMatchObject({
      names: ['u_column_1', 'u_column_2'],
      lines: [1, 2],
    });
  });

  test('can be set far down, but not to an empty line', async () => {
    expect((await csv('x\n'.repeat(900) + TABLE.replaceAll(',', ';'), { headerRow: 901 })).rows).toHaveLength(2);
    await expect(csv(`\n${TABLE}`, { headerRow: 1 })).rejects.toThrow(/set to 1, but that row is empty/);
  });

  test('is not a row when joined files repeat it', async () => {
    const file = await csv(`${TABLE}\ufeff${TABLE}`);
    expect(file.lines).toEqual([2, 3, 5, 6]);
    expect(file.notes).toMatch(/again on line 4/);
  });
});

describe('the separator', () => {
  test.each([
    ['id;pay\nE1;12,40\nE2;3,5\n', ';'],
    ['id;name\nE1;Voss, Ida, Dr\nE2;Teal, Omar, Jr\n', ';'],
    ['Staff, by name\nid;name\nE1;Voss, Ida\nE2;Teal, Omar\n', ';'],
    ['id,tags\nE1,a;b;c\nE2,d;e;f\n', ','],
    ['id,tags\nE1,a|b|c\n', ','],
    [`Pay, as of May\nid;pay\n${'E1;12,40\n'.repeat(12)}`, ';'],
    [`id,tags,note\n${'E1,a;b\nE2,c;d,x\n'.repeat(6)}`, ','],
    ['"a;b";"c,d,e"\n"1";"2,3,4"\n', ';'],
    ['id\tnote\nE1\ta, b; c\n', '\t'],
  ])('of %j is %j', async (text, delimiter) => {
    expect((await csv(text)).reading.delimiter).toBe(delimiter);
  });

  test('names the setting when two fit', async () => {
    const file = await csv('id;pay,EUR\nE1;12,40\n');
    expect(file.rows).toEqual([['E1', '12,40']]);
    expect(file.notes).toMatch(/Both semicolon and comma.*set the separator/);
  });

  test('can be several characters', async () => {
    expect((await csv('id||name\r\nE1||"a||b"\nE2||c|d', { delimiter: '||' })).rows).toEqual([
      ['E1', 'a||b'],
      ['E2', 'c|d'],
    ]);
  });
});

describe('cells', () => {
  test.each([
    ['27" wide', '27" wide'],
    ['"Big" Joe', '"Big" Joe'],
    [' "Voss, Ida" ', 'Voss, Ida'],
    ['say "hi"', 'say "hi"'],
    ['"a\r\nb\rc"', 'a\r\nb\rc'],
  ])('%j is read as %j in any chunks', async (written, value) => {
    for (const size of [1, 2, 3, 7, 1000]) {
      const file = await readSource(inChunks('a.csv', `id,note\nE1,${written}\r\nE2,"x"\n`, [size]));
      expect(file.rows).toEqual([
        ['E1', value],
        ['E2', 'x'],
      ]);
    }
  });

  test.each(['E1,"Ida\nE2,Omar\n', 'E1,"Ida\nE2,"Omar"\n', 'E1,"a \\"b\\" c"\n', 'E1,"Ida'])(
    'the bad quote in %j fails the file, naming its line',
    async (rows) => {
      await expect(csv(`id,name\n${rows}`)).rejects.toThrow(/line 2.*quote|quote.*line 2/);
    },
  );

  test('a row keeps the cells it has', async () => {
    const { rows } = await csv('id,name,phone\nE1,Ida,1\nE2,Teal, Omar,\nE3,Lin\nE4,Ola,4\n');
    expect(rows.map((cells) => cells.length)).toEqual([3, 4, 2, 3]);
  });

  test.each(['id,name\nE1,Ida,\nE2,Omar,\n', 'id,name,\nE1,Ida,\nE2,Omar,\n', 'id,name,\nE1,Ida\nE2,Omar\n\x1a'])(
    'the separators that end the lines of %j make no column',
    async (text) => {
      expect(await csv(text)).toMatchObject({
        labels: ['id', 'name'],
        rows: [
          ['E1', 'Ida'],
          ['E2', 'Omar'],
        ],
      });
    },
  );
});

describe('a footer', () => {
  test.each(['Total,,30', '2 rows exported', '\nSource: the HR system', 'Total,,30\nPage 1 of 1'])(
    '%j is not loaded as a record until a setting says what it is',
    async (footer) => {
      const file = await csv(TABLE + footer);
      expect(file.cells[1][0]).toBe('E2');
      expect(file.cells[2][0]).toMatchObject({ type: 'error', text: expect.stringMatching(/footer rows/) });
      expect((await csv(TABLE + footer, { footerRows: file.rows.length - 2 })).lines).toEqual([2, 3]);
      expect((await csv(TABLE + footer, { footerRows: 0 })).cells[2][0]).toBeTypeOf('string');
    },
  );

  test.each(['Total,Paris,5', 'E3', '\nE3,,'])('is not seen in %j', async (row) => {
    expect((await csv(TABLE + row)).notes).toBe('');
  });
});

describe('encoding', () => {
  test('Windows-1252 has its euro sign and apostrophe', async () => {
    const file = await csv(Buffer.from('id,note\nE1,O\x92Neil \x80', 'latin1'), { encoding: 'cp1252' });
    expect(file.rows).toEqual([['E1', 'O’Neil €']]);
  });

  test('UTF-8 is still right after a megabyte of ASCII, and other bytes there name their line', async () => {
    const start = `id,name\r\n${`E1,${'x'.repeat(995)}\r\n`.repeat(1100)}`;
    expect((await csv(`${start}E2,Zoë`)).rows.at(-1)).toEqual(['E2', 'Zoë']);
    await expect(csv(Buffer.from(`${start}E2,Zoë\n`, 'latin1'))).rejects.toThrow(/Line 1102 .*Set the encoding/);
  });

  test('an unknown name is refused', () => expect(csv(TABLE, { encoding: 'klingon' })).rejects.toThrow(/"klingon"/));
});
