const { stderr } = process;
// A terminal's line is rewritten in place; a log gets a new line now and then.
const INTERVAL_MS = stderr.isTTY ? 100 : 5000;

let shownAt = Date.now();
let isShowing = false;

/** Reports progress on standard error. Cheap enough to call for every batch. */
export function showProgress(activity: string, rows: number, total?: number): void {
  if (Date.now() - shownAt < INTERVAL_MS) return;
  shownAt = Date.now();
  const count = rows.toLocaleString('en-US');
  const line = total
    ? `${activity}: ${count} of ${total.toLocaleString('en-US')} rows (${Math.floor((rows / total) * 100)}%)`
    : `${activity}: ${count} rows`;
  clearProgress();
  stderr.write(stderr.isTTY ? line : `${line}\n`);
  isShowing = stderr.isTTY;
}

export function clearProgress(): void {
  if (!isShowing) return;
  stderr.cursorTo(0);
  stderr.clearLine(0);
  isShowing = false;
}
