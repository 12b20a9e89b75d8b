import type { Fault } from '@/lib/history/types';
import { cellText } from '@/lib/staging/types';
import type { Origin } from '@/lib/targets/records/write';
import type { TargetColumn } from '@/lib/targets/types';
import { printArrayText, splitList } from '@/lib/targets/values/list-text';
import { isProblem, type Problem } from '@/lib/targets/values/types';

/** Text that names no record or choice, or several records. */
export interface Miss {
  text: string;
  matches: number;
}

/** Turns text into the value of a reference or choice field. */
export interface Lookup {
  readonly kind: 'record' | 'choice';
  find(text: string): string | Miss;
  /** Says why the text cannot be used, and what to do. */
  explain(miss: Miss): { reason: Fault['reason']; phrase: string };
  /** Whether a row of this run is to make the record. */
  isSupplied(text: string): boolean;
  /** Makes the record or choice at once, or says why it cannot. */
  create(text: string, origin: Origin): Fault | Problem | null;
}

/** The texts to look up: the items of a list, or else the one text. */
export function itemsOf(column: TargetColumn, text: string): string[] | Problem {
  if (column.type.kind !== 'array') return [text];
  const items = splitList(text);
  return isProblem(items) ? items : items.map((item) => cellText(item ?? '')).filter(Boolean);
}

/** The field's value, or what kept it from having one. */
export function resolve(lookup: Lookup, column: TargetColumn, text: string): string | Miss[] | Problem {
  if (column.type.kind !== 'array') {
    const found = lookup.find(text);
    return typeof found === 'string' ? found : [found];
  }
  const items = itemsOf(column, text);
  if (isProblem(items)) return items;
  const found = items.map((item) => lookup.find(item));
  const misses = found.filter((item) => typeof item !== 'string');
  return misses.length ? misses : printArrayText([...new Set(found as string[])]);
}
