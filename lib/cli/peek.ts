import { describeReading } from '@/lib/formats/describe-reading';
import { localFile } from '@/lib/formats/local-file';
import { openFile } from '@/lib/formats/open-file';
import { type Cell, cellText } from '@/lib/staging/types';
import { defineCommand } from './command';
import { wholeNumber } from './parse-arguments';
import { READING_OPTIONS, toReadOptions } from './reading-options';

const DEFAULT_ROWS = 20;
const WIDEST_CELL = 40;

export default defineCommand({
  arguments: ['FILE'],
  options: { limit: { value: 'N', help: `How many rows to show (default: ${DEFAULT_ROWS})` }, ...READING_OPTIONS },
  jsonOnFailure: { columns: [], rows: [] },
  async run([path], options) {
    const limit = options.limit ? wholeNumber('--limit', options.limit, 1) : DEFAULT_ROWS;
    const readOptions = toReadOptions(options);
    const { reading, columns, batches } = await openFile(localFile(path), readOptions);
    const cells: Cell[][] = [];
    const lines: number[] = [];
    for await (const batch of batches) {
      for (const [index, row] of batch.rows.slice(0, limit - cells.length).entries()) {
        cells.push(row);
        lines.push(batch.lines[index]);
      }
      if (cells.length === limit) break;
    }
    const rows = cells.map((row) =>
      Array.from({ length: Math.max(row.length, columns.length) }, (_, index) => cellText(row[index])),
    );
    const table = layOut([
      ['line', ...columns.map(({ label }) => label)],
      ['', ...columns.map(({ name }) => name)],
      ...rows.map((row, index) => [String(lines[index]), ...row]),
    ]);
    const heading = [describeReading(reading), ...reading.notes].map(printable).join('\n');
    return {
      json: { columns, rows, lines, reading },
      text: [heading, ...(columns.length > 0 ? [table] : []), ...(rows.length > 0 ? [] : ['There are no rows.'])].join(
        '\n\n',
      ),
    };
  },
});

/** A file's control characters are spelt out, so that they neither hide nor reach the terminal. */
function printable(text: string): string {
  const named: Record<string, string> = { '\t': '\\t', '\n': '\\n', '\r': '\\r' };
  return text.replace(/[\p{Cc}\p{Cf}]/gu, (hidden) => named[hidden] ?? `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
}

function layOut(rows: string[][]): string {
  const shown = rows.map((row) =>
    row.map(printable).map((text) => (text.length > WIDEST_CELL ? `${text.slice(0, WIDEST_CELL - 1)}…` : text)),
  );
  const widths: number[] = [];
  for (const row of shown) for (const [at, text] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, text.length);
  return shown
    .map((row) =>
      row
        .map((text, at) => text.padEnd(widths[at]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
