import { appendFileSync, createReadStream, createWriteStream, writeFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { utils, write } from '@e965/xlsx';
import { textRow, workbook } from '@/lib/formats/testing/workbook';
import { WORKER_COLUMNS, workerFields, writeLines, writeWorkerFeed } from './worker-feed';

const NAMES = Object.keys(WORKER_COLUMNS);
const SHORT_DATE_FORMAT = 14;
const ROWS_PER_PIECE = 1000;

const values = (number: number) => workerFields(number).map((field) => field.replaceAll('"', ''));
const json = (number: number) =>
  JSON.stringify(Object.fromEntries(values(number).map((text, at) => [NAMES[at], text])));
const xml = (number: number) =>
  values(number)
    .map((text, at) => `<${NAMES[at]}>${text}</${NAMES[at]}>`)
    .join('');

/** As Excel saves it: text in the shared table, dates as numbers, and a reference on every cell. */
async function writeXlsx(path: string, rows: number): Promise<void> {
  const strings = new Map<string, number>();
  const content = (text: string, at: number) => {
    if (NAMES[at] === 'pay') return `><v>${text}</v>`;
    if (NAMES[at] === 'hired_on') return ` s="1"><v>${Date.parse(text) / 86_400_000 + 25_569}</v>`;
    if (!strings.has(text)) strings.set(text, strings.size);
    return ` t="s"><v>${strings.get(text)}</v>`;
  };
  const cells = (number: number) =>
    values(number).map((text, at) => `<c r="${utils.encode_col(at)}${number + 2}"${content(text, at)}</c>`);
  // The table is written before the sheet, so a first pass fills it.
  for (let number = 0; number < rows; number++) values(number).forEach(content);
  function* sheet() {
    yield textRow(...NAMES);
    for (let start = 0; start < rows; start += ROWS_PER_PIECE) {
      const numbers = Array.from({ length: Math.min(ROWS_PER_PIECE, rows - start) }, (_, at) => start + at);
      yield numbers.map((number) => `<row r="${number + 2}">${cells(number).join('')}</row>`).join('');
    }
  }
  const table = [...strings.keys()].map((text) => `<si><t>${text}</t></si>`).join('');
  writeFileSync(path, await workbook({ Workers: sheet() }, { strings: table, formats: [SHORT_DATE_FORMAT] }));
}

/** The worker feed in each format, by the file's extension. */
export const WORKER_WRITERS: Record<string, (path: string, rows: number) => unknown> = {
  csv: writeWorkerFeed,
  'csv.gz': (path, rows) =>
    pipeline(
      createReadStream(writeWorkerFeed(`${path}.plain`, rows)),
      createGzip({ level: 1 }),
      createWriteStream(path),
    ),
  xlsx: writeXlsx,
  xls(path, rows) {
    const sheet = utils.aoa_to_sheet([NAMES, ...Array.from({ length: rows }, (_, at) => values(at))], { dense: true });
    writeFileSync(path, write(utils.book_new(sheet), { type: 'buffer', bookType: 'biff8' }));
  },
  xml: (path, rows) =>
    appendFileSync(
      writeLines(path, '<workers>', rows, (at) => `<worker>${xml(at)}</worker>`),
      '</workers>',
    ),
  json: (path, rows) =>
    appendFileSync(
      writeLines(path, '[', rows, (at) => (at ? ',' : '') + json(at)),
      ']',
    ),
  jsonl: (path, rows) => writeLines(path, '', rows, json),
  txt: (path, rows) => writeLines(path, '', rows, (at) => values(at).join('|')),
};

export const WORKER_SCRIPT = `var names = ${JSON.stringify(NAMES)}, parts = line.split('|'), row = {};
  for (var at = 0; at < parts.length; at++) row[names[at]] = parts[at];
  result.addRow(row);`;
