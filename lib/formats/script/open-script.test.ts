import { expect, test } from 'vitest';
import { date, inChunks, number, read, readSource } from '../testing/read';

test("ServiceNow's template reads fixed-width lines, in any chunks", async () => {
  const script = `(function(line, lineNumber, result) {
    if (line.startsWith('#')) result.setSkip(true);
    result.addRow({ id: line.substring(0, 3), name: line.substring(3).trim() });
  })(line, lineNumber, result);`;
  for (const size of [1, 1000]) {
    const file = await readSource(inChunks('a.dat', '# staff\r\n001Zoë  \r\n\r002Omar', [size]), { script });
    expect(file).toMatchObject({
      names: ['u_id', 'u_name'],
      rows: [
        ['001', 'Zoë'],
        ['002', 'Omar'],
      ],
      lines: [2, 4],
    });
  }
});

test('a line can give several rows, variables last, values keep their types, and the log is shown', async () => {
  const script = `var site, row = { at: new Date(0), tags: [1] };
    if (lineNumber == 1) { site = line; gs.info('site ' + site); }
    else line.split(' ').forEach(function (id) { row.site = site; row.n = id * 1e21; result.addRow(row); });`;
  const file = await read('a.txt', 'Oslo\n1 2\n', { script });
  const row = (first) => [date('1970-01-01T00:00:00.000Z'), '[1]', 'Oslo', number(first + '0'.repeat(21))];
  expect(file.cells).toEqual([row('1'), row('2')]);
  expect(file.notes).toBe('The script logged: site Oslo');
});

test.each([
  ['\nif (lineNumber == 2) missing();', /Line 2 of the file.*Parsing script, line 2.*missing/],
  ['result.addRow(line)', /takes an object/],
  ['if (', /Parsing script/],
])('%j fails the file', (script, message) => expect(read('a.txt', 'a\nb\n', { script })).rejects.toThrow(message));

test('an endless loop is stopped while this thread carries on', async () => {
  let turns = 0;
  const timer = setInterval(() => turns++, 10);
  await expect(read('a.txt', 'a', { script: 'for (;;);' })).rejects.toThrow(/time limit/);
  clearInterval(timer);
  expect(turns).toBeGreaterThan(20);
});
