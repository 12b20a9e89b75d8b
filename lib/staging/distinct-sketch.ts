const INDEX_BITS = 14;
const REGISTERS = 2 ** INDEX_BITS;

/** HyperLogLog: estimates how many different texts it was given, to about 1%, in 16 KB. */
export class DistinctSketch {
  private readonly ranks = new Uint8Array(REGISTERS);

  add(text: string): void {
    const hash = hashText(text);
    const register = hash & (REGISTERS - 1);
    const rank = Math.clz32(hash | (REGISTERS - 1)) + 1;
    if (rank > this.ranks[register]) this.ranks[register] = rank;
  }

  estimate(): number {
    const unused = this.ranks.filter((rank) => rank === 0).length;
    const raw = (0.7213 * REGISTERS ** 2) / this.ranks.reduce((sum, rank) => sum + 2 ** -rank, 0);
    // The raw figure runs high while many registers are unused; their share is then the better measure.
    return Math.round(raw < 3 * REGISTERS && unused ? REGISTERS * Math.log(REGISTERS / unused) : raw);
  }
}

// FNV-1a, then MurmurHash3's finaliser to spread the bits. A library's hash costs more to call than this does to run.
function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}
