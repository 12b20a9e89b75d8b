import { gzipSync } from 'node:zlib';
import * as XLSX from '@e965/xlsx';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inChunks, read, readSource } from './testing/read';
import { textRow, workbook } from './testing/workbook';
import { zip } from './testing/zip';

const RUNS = { seed: 20270102, numRuns: 60 };
const LABELS = ['id', 'name', 'Größe', 'dept', 'note', '名前'];
const awkward = fc
  .array(fc.constantFrom(...'ab01 ,;|\t"\'\\<>&{[é東🌱\n\r', '\r\n', '""', '_x000D_', ']]>'), { maxLength: 8 })
  .map((parts) => parts.join(''));
const tables = fc.integer({ min: 2, max: LABELS.length }).chain((width) =>
  fc
    .array(fc.array(awkward, { minLength: width - 1, maxLength: width - 1 }), { minLength: 1, maxLength: 12 })
    .map((rows) => ({
      labels: LABELS.slice(0, width),
      rows: rows.map((cells, index) => [`E${index}`, ...cells]),
    })),
);
const chunkSizes = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1, maxLength: 5 });
const PACKINGS = {
  none: (name, bytes) => [name, bytes],
  gzip: (name, bytes) => [`${name}.gz`, gzipSync(bytes)],
  zip: async (name, bytes) => ['feed.zip', await zip({ [name]: bytes })],
};
const packings = fc.constantFrom('none', 'none', 'gzip', 'zip');
const ENCODERS = {
  plain: (text) => Buffer.from(text),
  marked: (text) => Buffer.from(`\ufeff${text}`),
  utf16le: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  utf16be: (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
const encodings = fc.constantFrom(...Object.keys(ENCODERS));

async function readBack(name, bytes, packing, sizes) {
  const [packedName, packed] = await PACKINGS[packing](name, bytes);
  return readSource(inChunks(packedName, packed, sizes));
}

describe('a random table, in random chunks, reads the same', () => {
  const dialects = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    ends: fc.array(fc.constantFrom('\n', '\r\n', '\r'), { minLength: 1, maxLength: 3 }),
    quoteAll: fc.boolean(),
    hasLastEnd: fc.boolean(),
    above: fc.constantFrom('', 'sep', 'Staff export\n', 'Staff export\n\n'),
  });

  test('as delimited text, with the line of each row', () =>
    fc.assert(
      fc.asyncProperty(
        tables,
        dialects,
        encodings,
        packings,
        chunkSizes,
        async (table, dialect, encoding, packing, sizes) => {
          const { delimiter, ends, quoteAll, hasLastEnd, above } = dialect;
          const quote = (cell) =>
            quoteAll || /["\r\n]/.test(cell) || cell.includes(delimiter) ? `"${cell.replaceAll('"', '""')}"` : cell;
          const start = above === 'sep' ? `sep=${delimiter}\n` : above;
          let text = start;
          const lines = [];
          for (const [index, cells] of [table.labels, ...table.rows].entries()) {
            lines.push(text.split(/\r\n?|\n/).length);
            text += cells.map(quote).join(delimiter);
            if (hasLastEnd || index < table.rows.length) text += ends[index % ends.length];
          }
          const oracle = parse(text.slice(start.length), { delimiter, record_delimiter: ['\r\n', '\n', '\r'] });
          expect(oracle.slice(1)).toEqual(table.rows);
          const file = await readBack('feed.csv', ENCODERS[encoding](text), packing, sizes);
          expect(file).toMatchObject({ ...table, lines: lines.slice(1), reading: { delimiter } });
        },
      ),
      { ...RUNS, numRuns: 300 },
    ));

  const objects = ({ labels, rows }) =>
    rows.map((row) => Object.fromEntries(labels.map((label, at) => [label, row[at]])));
  const escaped = (text) => text.replace(/[&<>"\t\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
  const xml = (table, record) =>
    `<?xml version="1.0"?>\n<staff>${objects(table)
      .map((row) => record(Object.entries(row)))
      .join('\n')}</staff>`;
  const TEXT_WRITERS = {
    'a JSON array': (table) => JSON.stringify(objects(table)),
    'JSON in an envelope': (table) => JSON.stringify({ page: 1, result: { staff: objects(table) } }, null, 2),
    'JSON Lines': (table) =>
      objects(table)
        .map((row) => `${JSON.stringify(row)}\r\n`)
        .join(''),
    'XML elements': (table) =>
      xml(table, (row) => `<p>${row.map(([key, text]) => `<${key}>${escaped(text)}</${key}>`).join('\n')}</p>`),
    'XML attributes': (table) =>
      xml(table, (row) => `<p ${row.map(([key, text]) => `${key}="${escaped(text)}"`).join(' ')}/>`),
  };

  test.each(Object.keys(TEXT_WRITERS))('as %s, whatever the file is named', (kind) =>
    fc.assert(
      fc.asyncProperty(tables, encodings, packings, chunkSizes, async (table, encoding, packing, sizes) => {
        const bytes = ENCODERS[encoding](TEXT_WRITERS[kind](table));
        expect(await readBack('export', bytes, packing, sizes)).toMatchObject(table);
      }),
      RUNS,
    ),
  );

  test.each([
    ['xlsx', true],
    ['xlsx', false],
    ['biff8', true],
  ])('as %s (shared strings: %s)', (bookType, bookSST) =>
    fc.assert(
      fc.asyncProperty(tables, packings, chunkSizes, async ({ labels, rows: anyRows }, packing, sizes) => {
        // The writer does not escape Excel's own escapes.
        const rows = anyRows.map((cells) => cells.map((cell) => cell.replaceAll('_x', 'x')));
        const book = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet([labels, ...rows]), 'Staff');
        const bytes = XLSX.write(book, { type: 'buffer', bookType, bookSST, compression: true });
        const file = await readBack(
          'export',
          bytes,
          packing,
          sizes.map((size) => size * 20),
        );
        expect(file).toMatchObject({ labels, rows, lines: rows.map((_, index) => index + 2) });
      }),
      { ...RUNS, numRuns: 40 },
    ),
  );
});

describe('archives', () => {
  const CSV = 'id,name\nE1,Ida\n';

  test('system files and a readme are not the data', async () => {
    const file = await read('a.zip', await zip({ '__MACOSX/._b.csv': 'x', 'README.txt': 'Hello', 'out/b.csv': CSV }));
    expect(file).toMatchObject({ rows: [['E1', 'Ida']], notes: '', reading: { packing: 'zip', entry: 'out/b.csv' } });
  });

  test('other data files are reported, and can be chosen', async () => {
    const archive = await zip({ 'a.csv': CSV, 'b.json': '[{"id":"E2"}]' });
    expect((await read('a.zip', archive)).notes).toMatch(/"b.json".*set the entry/);
    expect((await read('a.zip', archive, { entry: 'b.json' })).rows).toEqual([['E2']]);
    await expect(read('a.zip', archive, { entry: 'c.csv' })).rejects.toThrow(/one of "a.csv", "b.json"/);
  });

  test('a file cut short anywhere is refused', async () => {
    const files = [
      gzipSync(CSV),
      await zip({ 'a.csv': CSV }),
      await workbook({ Staff: textRow('id') + textRow('E1') }),
    ];
    for (const bytes of files) {
      for (let length = 8; length < bytes.length; length += 7) {
        await expect(read('feed', bytes.subarray(0, length))).rejects.toThrow(/damaged or cut short/);
      }
    }
  });

  test('a wrong checksum is refused', async () => {
    const archive = await zip({ 'a.csv': CSV });
    archive[archive.indexOf('PK\x01\x02') + 16] ^= 1;
    await expect(read('a.zip', archive)).rejects.toThrow(/checksum/);
  });

  test.each([
    [/password/, () => zip({ 'a.csv': CSV }, 1)],
    [/archive inside an archive/, () => gzipSync(gzipSync(CSV))],
    [/archive is empty/, () => zip({})],
    [/OpenDocument/, () => zip({ mimetype: 'x', 'content.xml': '<a/>' })],
    [/a PDF/, () => '%PDF-1.7\n'],
    [/a web page/, () => '<html><body><table></table></body></html>'],
  ])('what cannot be read is named: %s', async (reason, make) => {
    await expect(read('feed.xls', await make())).rejects.toThrow(reason);
  });
});

describe('limits', () => {
  const long = (millions) => 'x'.repeat(millions * 1_000_000 + 1);
  const keys = Array.from({ length: 2001 }, (_, index) => `c${index}`);

  test.each([
    ['columns', 'a.csv', () => `${keys}\n${keys.map(() => 1)}`, /2,000 columns/],
    ['keys over many rows', 'a.jsonl', () => keys.map((key) => `{"${key}":1}`).join('\n'), /2,000 columns/],
    ['a CSV cell', 'a.csv', () => `id,note\nE1,${long(4)}\n`, /line 2 is longer than 4,000,000/],
    ['a JSON value', 'a.json', () => `[\n{"a":"${long(5)}"}]`, /line 2 is longer than 4,000,000/],
    ['an XML value', 'a.xml', () => `<a><b><c>${long(4)}</c></b></a>`, /longer than 4,000,000/],
    ['an endless quote', 'a.csv', () => `id,note\nE1,"${long(17)}`, /line 2 .*quote that is never closed/],
    ['JSON nesting', 'a.json', () => `[{"a":${'['.repeat(5000)}`, /100 levels/],
    ['XML nesting', 'a.xml', () => '<a>'.repeat(5000), /100 levels/],
  ])('%s', async (_, name, make, message) => {
    await expect(read(name, make())).rejects.toMatchObject({ code: 'limit', message: expect.stringMatching(message) });
  });

  test('a file that is too large is refused unread', async () => {
    await expect(readSource({ name: 'a.csv', size: 2 ** 33 })).rejects.toThrow(/limit of 4 GB/);
  });
});

test('a format that is set is obeyed, or refused where the file cannot be it', async () => {
  expect((await read('a.json', '{"a"}\nx', { format: 'delimited' })).labels).toEqual(['{"a"}']);
  await expect(read('a.csv', 'id\n1', { format: 'xlsx' })).rejects.toThrow(
    /set to "Excel workbook", but a.csv is text/,
  );
});

test.each(['a.csv', 'a.json', 'a.jsonl', 'a.xml'])('an empty %s has no rows', async (name) => {
  expect((await read(name, '')).rows).toEqual([]);
});
