import { createHash } from 'node:crypto';
import type { Watermark } from '../types';

/** Past this many, rows that tie are delivered again rather than remembered. */
const MOST_SEEN = 10_000;

export type TextRow = (string | null)[];

const fingerprint = (row: TextRow) => createHash('sha256').update(JSON.stringify(row)).digest('base64url').slice(0, 22);

/**
 * Follows rows that come in the order of their watermark column. The query asks again for the last value, and for
 * rows with none, because more of those may have been written since. Those already delivered are left out here.
 */
export class WatermarkTracker {
  private readonly delivered = new Map<string, number>();
  private value: string | undefined;
  private ties: TextRow[] = [];
  private readonly blanks: TextRow[] = [];

  constructor(
    private readonly position: number,
    private readonly before: Watermark | undefined,
  ) {
    this.value = before?.value;
    for (const print of before?.seen ?? []) this.delivered.set(print, (this.delivered.get(print) ?? 0) + 1);
  }

  /** Says whether the row is new. */
  add(row: TextRow): boolean {
    const value = row[this.position];
    if (value !== null && value !== this.value) {
      this.value = value;
      this.ties = [];
    }
    const kept = value === null ? this.blanks : this.ties;
    if (kept.length < MOST_SEEN) kept.push(row);
    if (!this.before || (value !== null && value !== this.before.value)) return true;
    const print = fingerprint(row);
    const copies = this.delivered.get(print);
    if (copies) this.delivered.set(print, copies - 1);
    return !copies;
  }

  result(): Watermark | undefined {
    if (this.value === undefined) return undefined;
    return { value: this.value, seen: [...this.ties, ...this.blanks].map(fingerprint) };
  }
}
