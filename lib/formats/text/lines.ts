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
