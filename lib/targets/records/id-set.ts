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

  /** The ids that `other` lacks. */
  *without(other: IdSet): Generator<string> {
    for (const [high, word] of this.words) {
      for (const low of bitsOf(word & ~(other.words.get(high) ?? 0))) yield String(high * 32 + low);
    }
    for (const id of this.others) if (!other.others.has(id)) yield id;
  }

  encode(): string {
    return JSON.stringify([[...this.words], [...this.others]]);
  }

  addEncoded(encoded: string): this {
    const [words, others]: [[number, number][], string[]] = JSON.parse(encoded);
    for (const [high, word] of words) {
      const had = this.words.get(high) ?? 0;
      this.words.set(high, had | word);
      this.size += bitsOf(word & ~had).length;
    }
    for (const id of others) this.add(id);
    return this;
  }
}

function bitsOf(word: number): number[] {
  const bits: number[] = [];
  for (let rest = word; rest; rest &= rest - 1) bits.push(31 - Math.clz32(rest & -rest));
  return bits;
}
