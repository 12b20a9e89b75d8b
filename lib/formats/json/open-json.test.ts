import { expect, test } from 'vitest';
import { number, read } from '../testing/read';

const json = (value, options = {}) =>
  read('a.json', typeof value === 'string' ? value : JSON.stringify(value), options);

test('numbers keep their digits, null is blank and a missing key is absent', async () => {
  const file = await json('[{"a":12345678901234567890,"b":1.50e2,"c":null},\n\n{"b":-25E-3,"d":true}]');
  expect(file.cells).toEqual([
    [number('12345678901234567890'), number('150'), ''],
    [undefined, number('-0.025'), undefined, 'true'],
  ]);
  expect(file.lines).toEqual([1, 3]);
});

test('columns come from the whole file, and a repeated key loses nothing', async () => {
  const file = await json(`[${'{"id":"E1"},'.repeat(60_000)}{"id":"E2","id":"E3","__proto__":"x"}]`);
  expect(file.names).toEqual(['u_id', 'u_id_2', 'u___proto__']);
  expect(file.rows.at(-1)).toEqual(['E2', 'E3', 'x']);
});

test('nested values stay JSON text, and objects can be expanded', async () => {
  const text = '[{"id":"a","home":{"city":"Oslo","geo":{"n":1.10}},"tags":[1.0,{"a":[]},"x"]},{"id":"b","home":null}]';
  expect((await json(text)).rows[0]).toEqual(['a', '{"city":"Oslo","geo":{"n":1.10}}', '[1.0,{"a":[]},"x"]']);
  const file = await json(text, { expand: true });
  expect(file.names.slice(0, 4)).toEqual(['u_id', 'u_home_city', 'u_home_geo_n', 'u_tags']);
  expect(file.cells[1].slice(0, 4)).toEqual(['b', '', '', undefined]);
});

test.each([
  [[{ id: 'E1', jobs: [{ a: 1, b: 2 }] }], '//', 1],
  [{ total: 2, a: { b: [{ id: 'E1' }, { id: 'E2' }] } }, '/a/b/b', 2],
  [{ errors: [], staff: [{ id: 'E1' }] }, '/staff/staff', 1],
  [{ total: 0, staff: [] }, '/staff/staff', 0],
  [{ id: 'E1', tags: ['a'] }, '/', 1],
  [{ id: 'E1', home: { city: 'Oslo', street: 'Storgata' } }, '/', 1],
  [{ result: { id: 'E1' } }, '/result', 1],
])('the rows of %j are at %s', async (value, rowPath, count) => {
  const file = await json(value);
  expect([file.reading.rowPath, file.rows.length, file.notes]).toEqual([rowPath, count, '']);
});

test('a second list is reported, even far down the file', async () => {
  const file = await json({ staff: new Array(60_000).fill({ id: 'E1' }), leavers: [{ id: 'E2' }] });
  expect(file.notes).toMatch(/"\/leavers\/leavers".*set the row path/);
});

test('a row path may name its array once, and may lead through other arrays', async () => {
  const value = { sites: [{ staff: [{ id: 'E1' }] }, { staff: [{ id: 'E2' }] }] };
  for (const rowPath of ['/sites/sites/staff/staff', '/sites/sites/staff']) {
    expect((await json(value, { rowPath })).rows).toEqual([['E1'], ['E2']]);
  }
  await expect(json(value, { rowPath: '/people' })).rejects.toThrow(/no rows at.*"\/sites\/sites\/staff\/staff"/);
});

test.each([
  ['[{"id":1},\n{"id":2}', /ends too soon/],
  ['[{"id":1},\n{"id":2,}]', /Line 2 is not valid JSON/],
  ['[["id"],["E1"]]', /not an object/],
  ['[{"id":1},\n2]', /Line 2 .*not an object/],
])('%j is refused', (text, message) => expect(json(text)).rejects.toThrow(message));
