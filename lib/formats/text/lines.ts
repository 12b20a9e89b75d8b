import { checkRowLength } from '../limits';

const LINE_END = /\r\n?|\n/;
const LONE_CR = /\r(?!\n)/g;

export function countLineEnds(text: string): number {
  let count = text.includes('\r') ? (text.match(LONE_CR)?.length ?? 0) : 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Where the last whole line ends. A CR at the very end does not count, as its LF may be still to come. */
export function endOfWholeLines(text: string): number {
  const afterLf = text.lastIndexOf('\n') + 1;
  return afterLf + text.slice(afterLf, -1).lastIndexOf('\r') + 1;
}

/** Whole lines without their ends, as many at a time as have arrived. */
export async function* splitLines(pieces: AsyncIterable<string>): AsyncIterable<string[]> {
  let pending = '';
  let count = 0;
  for await (const piece of pieces) {
    const end = endOfWholeLines(piece);
    if (end > 0) {
      const lines = (pending + piece.slice(0, end)).split(LINE_END).slice(0, -1);
      pending = '';
      count += lines.length;
      yield lines;
    }
    pending += piece.slice(end);
    checkRowLength(pending.length, count + 1, 'Check that the file has line ends.');
  }
  if (pending) yield pending.replace(/\r$/, '').split(LINE_END);
}
