import type { Change } from './types';

/** Null is NULL. `stored` is there when `text` is a display value that stands for it. */
export type ShownValue = { text: string; stored?: string } | null;

/** An insert has no `before`, and a delete no `after`. */
export interface FieldDiff {
  field: string;
  before?: ShownValue;
  after?: ShownValue;
}

/** What people call a stored value, such as a reference's display value, if it has another name. */
export type Display = (table: string, field: string, stored: string) => string | undefined;

/** Of an insert or a delete, only the fields that hold a value. */
export function fieldDiffs({ target, before, after }: Change, display: Display = () => undefined): FieldDiff[] {
  function show(field: string, stored: string | null): ShownValue {
    if (stored === null) return null;
    const text = display(target, field, stored);
    return text && text !== stored ? { text, stored } : { text: stored };
  }
  return Object.keys(after ?? before ?? {})
    .map((field) => ({
      field,
      ...(before && { before: show(field, before[field]) }),
      ...(after && { after: show(field, after[field]) }),
    }))
    .filter((diff) => diff.before || diff.after);
}
