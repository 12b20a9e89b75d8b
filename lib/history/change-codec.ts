import { decodeValue, encodeValue } from '@/lib/copy-text';
import type { Change } from './types';

/** Changes of one kind and cause to one table. Each text holds a line a change. */
export interface ChangeBlock extends Pick<Change, 'step' | 'target' | 'kind' | 'cause'> {
  sequence: number;
  firstRow: number;
  lastRow: number;
  changeCount: number;
  columns: string[];
  rows: string;
  ordinals: string;
  recordIds: string;
  /** Values by `columns`, as COPY writes them. */
  before: string | null;
  after: string | null;
}

/** In an update, a field that this change left alone. */
const UNTOUCHED = '\\-';

export function encodeFields(values: (string | null | undefined)[]): string {
  return values.map((value) => (value === undefined ? UNTOUCHED : encodeValue(value))).join('\t');
}

function decodeFields(columns: string[], line: string | undefined): Change['before'] {
  if (line === undefined) return null;
  const fields = line.split('\t').map((text, at) => [columns[at], text]);
  return Object.fromEntries(
    fields.filter(([, text]) => text !== UNTOUCHED).map(([name, text]) => [name, decodeValue(text)]),
  );
}

/** `keep` picks changes before their fields are decoded. */
export function decodeChanges(block: ChangeBlock, keep?: (row: number, recordId: string) => boolean): Change[] {
  const { step, target, kind, cause, columns } = block;
  const [rows, ordinals, before, after] = [block.rows, block.ordinals, block.before, block.after].map(
    (text) => text?.split('\n') ?? [],
  );
  return block.recordIds.split('\n').flatMap((text, at) => {
    const row = Number(rows[at]);
    const recordId = decodeValue(text) as string;
    if (keep && !keep(row, recordId)) return [];
    const fields = { before: decodeFields(columns, before[at]), after: decodeFields(columns, after[at]) };
    return { ordinal: Number(ordinals[at]), step, row, target, recordId, kind, cause, ...fields };
  });
}
