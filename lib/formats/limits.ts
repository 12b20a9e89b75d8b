import { RowgateError } from '@/lib/errors';

const MB = 2 ** 20;

export const LIMITS = {
  fileBytes: 4096 * MB,
  unpackedBytes: 16_384 * MB,
  /** An .xls file, or a workbook that is itself zipped, is held in memory. */
  inMemoryBytes: 256 * MB,
  sharedStringBytes: 1024 * MB,
  archiveEntries: 10_000,
  columns: 2000,
  cellCharacters: 4_000_000,
  rowCharacters: 16_000_000,
  nesting: 100,
};

export function countText(count: number): string {
  return count.toLocaleString('en-US');
}

export function checkBytes(bytes: number, limit: number, subject: string, advice: string): void {
  if (bytes <= limit) return;
  const size = limit >= 1024 * MB ? `${limit / 1024 / MB} GB` : `${limit / MB} MB`;
  throw new RowgateError('limit', `${subject} is over the limit of ${size}. ${advice}`);
}

export function checkColumnCount(count: number): void {
  if (count <= LIMITS.columns) return;
  throw new RowgateError(
    'limit',
    `The file has more than ${countText(LIMITS.columns)} columns, which is the limit. Check the separator or row path, or export fewer columns.`,
  );
}

export function checkCellLength(length: number, line: number): void {
  if (length <= LIMITS.cellCharacters) return;
  throw new RowgateError(
    'limit',
    `A value on line ${line} is longer than ${countText(LIMITS.cellCharacters)} characters, which is the limit. Shorten it, or leave its column out.`,
  );
}

export function checkRowLength(length: number, line: number, advice: string): void {
  if (length <= LIMITS.rowCharacters) return;
  throw new RowgateError(
    'limit',
    `The row on line ${line} is longer than ${countText(LIMITS.rowCharacters)} characters, which is the limit. ${advice}`,
  );
}

export function checkNesting(depth: number, line: number): void {
  if (depth <= LIMITS.nesting) return;
  throw new RowgateError(
    'limit',
    `Line ${line} is nested more than ${LIMITS.nesting} levels deep, which is the limit. Export a flatter file.`,
  );
}
