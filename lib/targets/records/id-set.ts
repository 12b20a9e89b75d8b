const SMALL_INTEGER = /^[1-9]\d{0,8}$|^0$/;

/** A set of record ids. Integers, the usual kind, take about one bit each. */
export class IdSet {
  private readonly words = new Map<number, number>();
  private readonly others = new Set<string>();
  size = 0;

  has(id: string): boolean {
    if (!SMALL_INTEGER.test(id)) return this.others.has(id);
    const number = Number(id);
    return Boolean((this.words.get(number >>> 5) ?? 0) & (1 << number));
  }

  /** True if the id is new. */
  add(id: string): boolean {
    if (SMALL_INTEGER.test(id)) {
      const number = Number(id);
      const word = this.words.get(number >>> 5) ?? 0;
      // A shift uses only the low five bits of its count.
      if (word & (1 << number)) return false;
      this.words.set(number >>> 5, word | (1 << number));
    } else {
      if (this.others.has(id)) return false;
      this.others.add(id);
    }
    this.size++;
    return true;
  }

  *[Symbol.iterator](): Generator<string> {
    for (const [high, word] of this.words) {
      for (let low = 0; low < 32; low++) if (word & (1 << low)) yield String(high * 32 + low);
    }
    yield* this.others;
  }
}
