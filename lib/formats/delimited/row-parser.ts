import Papa from 'papaparse';
import { RowgateError } from '@/lib/errors';
import type { RowBatch } from '@/lib/staging/types';
import { checkCellLength, checkRowLength, LIMITS } from '../limits';
import { countLineEnds, endOfWholeLines } from '../text/lines';
import { textTidier } from './tidy-text';

const NOT_CRLF = /\r(?!\n)|(?<!\r)\n/;
const DOS_END_OF_FILE = '\x1a';

/** Cuts text into rows, a piece at a time, and knows the line on which each starts. */
export class RowParser {
  private pending = '';
  private line = 1;
  private readonly tidy: (text: string) => string;
  /** The first misplaced quote. The rows before it have been returned, and no more will be. */
  fault?: RowgateError;

  constructor(private readonly delimiter: string) {
    this.tidy = textTidier(delimiter);
  }

  write(piece: string): RowBatch {
    const end = endOfWholeLines(piece);
    const whole = end > 0 ? this.pending + piece.slice(0, end) : '';
    if (end > 0) this.pending = '';
    const batch = this.parse(whole);
    this.pending += piece.slice(end);
    checkRowLength(this.pending.length, this.line, 'Look there for a quote that is never closed.');
    return batch;
  }

  end(): RowBatch {
    const text = this.pending.endsWith(DOS_END_OF_FILE) ? this.pending.slice(0, -1) : this.pending;
    const batch = this.parse(`${text}\n`);
    if (this.pending) {
      this.fault ??= new RowgateError(
        'invalid',
        `The file ends inside a quoted value, in the row that starts on line ${this.line}. Close the quote there, or check that the file is complete.`,
      );
    }
    return batch;
  }

  private parse(raw: string): RowBatch {
    const hasQuotes = raw.includes('"');
    const hasCr = raw.includes('\r');
    const isPlain = !(hasCr && NOT_CRLF.test(raw)) && !(hasQuotes && raw.includes(' "'));
    let text = raw;
    let result = isPlain ? this.split(text, hasCr ? '\r\n' : '\n') : undefined;
    if (!result || result.errors.length > 0) {
      text = hasQuotes ? this.tidy(raw) : raw.replace(/\r\n?/g, '\n');
      result = this.split(text, '\n');
    }
    const rows = result.data;
    const [error] = result.errors;
    if (error) rows.length = Math.min(rows.length, error.row ?? 0);
    if (raw) this.pending = text.slice(result.meta.cursor);

    const spansLines = hasQuotes && (error || countLineEnds(text.slice(0, result.meta.cursor)) !== rows.length);
    const lines = rows.map((cells) => {
      const line = this.line++;
      if (spansLines) for (const cell of cells) this.line += countLineEnds(cell);
      if (text.length > LIMITS.cellCharacters) for (const cell of cells) checkCellLength(cell.length, line);
      return line;
    });
    if (error) {
      this.fault = new RowgateError(
        'invalid',
        `The row that starts on line ${this.line} has a quote that is not closed where its value ends. Close it, and write any quote inside a quoted value twice ("").`,
      );
    }
    return { rows, lines };
  }

  private split(text: string, newline: '\n' | '\r\n'): Papa.ParseResult<string[]> {
    return new Papa.Parser({ delimiter: this.delimiter, newline }).parse(text, 0, true);
  }
}

export async function* parseRows(pieces: AsyncIterable<string>, delimiter: string): AsyncIterable<RowBatch> {
  const parser = new RowParser(delimiter);
  for await (const piece of pieces) {
    yield parser.write(piece);
    if (parser.fault) throw parser.fault;
  }
  yield parser.end();
  if (parser.fault) throw parser.fault;
}
