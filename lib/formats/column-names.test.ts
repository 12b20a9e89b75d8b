import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ColumnList } from './column-list';
import { columnName } from './column-names';

function columnsOf(headers, known = []) {
  const list = new ColumnList(known);
  list.add(headers);
  return list.columns;
}
const namesOf = (headers, known = []) => columnsOf(headers, known).map(({ name }) => name);

test.each([
  ['Site Phone #', 'u_site_phone__'],
  ['Invoice Registration Request Date', 'u_invoice_regi_n_request_date'],
  ['u_code', 'u_code'],
  [' Gro\u0308ße\u00a0', 'u_größe'],
  ['\u200bID', 'u_id'],
  ['नाम', 'u_नाम'],
])('%s is named %s', (header, name) => expect(columnName(header)).toBe(name));

test("a repeat never takes another header's name", () => {
  expect(namesOf(['phone', 'phone', 'phone_2', ''])).toEqual(['u_phone', 'u_phone_3', 'u_phone_2', 'u_column_4']);
});

test('a header keeps its name when a like one comes or goes', () => {
  const first = columnsOf(['Share %']);
  const second = columnsOf(['Share #', 'Share %'], first);
  expect(second[1].name).toBe(first[0].name);
  expect(namesOf(['Share #'], second)).toEqual([second[0].name]);
});

test('names never repeat, and do not depend on the order of the headers', () => {
  const header = fc
    .string({ unit: fc.constantFrom(...'a_ #2'), minLength: 1, maxLength: 4 })
    .filter((text) => text.trim());
  fc.assert(
    fc.property(fc.array(header, { maxLength: 12 }), (headers) => {
      const pairs = (columns) => columns.map(({ name, label }) => `${label}=${name}`).sort();
      const columns = columnsOf(headers);
      expect(new Set(columns.map(({ name }) => name)).size).toBe(headers.length);
      expect(pairs(columnsOf(headers.toReversed()))).toEqual(pairs(columns));
      expect(columnsOf(headers, columns)).toEqual(columns);
    }),
    { seed: 4, numRuns: 500 },
  );
});
