import { DistinctSketch } from './distinct-sketch';
import type { ColumnProfile } from './types';

export const SAMPLE_LENGTH = 200;
const SAMPLES = 5;
const BYTES_PER_ENTRY = 80;

/** Counts a column's values exactly while they fit in `byteBudget`, and estimates from then on. */
export class ColumnProfiler {
  private empty = 0;
  private filled = 0;
  private longest = 0;
  private readonly counts = new Map<string, { count: number }>();
  private sketch: DistinctSketch | undefined;

  constructor(
    private readonly name: string,
    private byteBudget: number,
  ) {}

  add(text: string): void {
    if (!text.trim()) {
      this.empty++;
      return;
    }
    this.filled++;
    if (text.length > this.longest) this.longest = text.length;
    if (this.sketch) this.sketch.add(text);
    else this.count(text);
  }

  result(): ColumnProfile {
    const { name, empty, longest, sketch } = this;
    return {
      name,
      empty,
      longest,
      distinct: sketch ? Math.min(sketch.estimate(), this.filled) : this.counts.size,
      distinctIsEstimate: Boolean(sketch),
      samples: this.commonest().map(([text, { count }]) => ({
        text: text.slice(0, SAMPLE_LENGTH).toWellFormed(),
        count: sketch ? null : count,
      })),
    };
  }

  private count(text: string): void {
    const seen = this.counts.get(text);
    if (seen) {
      seen.count++;
      return;
    }
    // A copy, because a slice of a block would keep the whole block in memory.
    this.counts.set(Buffer.from(text).toString(), { count: 1 });
    this.byteBudget -= BYTES_PER_ENTRY + 2 * text.length;
    if (this.byteBudget < 0) this.startEstimating();
  }

  private startEstimating(): void {
    this.sketch = new DistinctSketch();
    for (const text of this.counts.keys()) this.sketch.add(text);
    const samples = this.commonest();
    this.counts.clear();
    for (const [text, seen] of samples) this.counts.set(text, seen);
  }

  private commonest(): [string, { count: number }][] {
    return [...this.counts].sort(([, a], [, b]) => b.count - a.count).slice(0, SAMPLES);
  }
}
