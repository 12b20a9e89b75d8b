import { FINGERPRINT_BYTES } from './fingerprint';

// The words of one entry.
const HASH = 0;
const NEXT = 1;
const ID_END = 2;
const SHARED = 3;
const PRINT = 4;
const PRINT_WORDS = FINGERPRINT_BYTES / 4;
const WORDS = PRINT + PRINT_WORDS;

// FNV-1a. It only picks candidates: a match is confirmed by the record's fingerprint or by its own key.
function hashKey(key: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

function wordOf(bytes: Uint8Array, word: number): number {
  const at = word * 4;
  return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
}

/** Record ids and fingerprints by key, in typed arrays: about 60 bytes a record. Entries count from 1. */
export class KeyTable {
  private count = 0;
  private lastMatch = 0;
  private entries: Int32Array;
  private buckets: Int32Array;
  private ids: Uint16Array;

  constructor(expectedCount: number) {
    const capacity = Math.ceil(expectedCount * 1.1) + 1024;
    this.entries = new Int32Array(capacity * WORDS);
    this.buckets = new Int32Array(2 ** Math.ceil(Math.log2(capacity)));
    this.ids = new Uint16Array(capacity * 8);
  }

  add(key: string, id: string, print?: Uint8Array): void {
    const entry = ++this.count;
    const at = entry * WORDS;
    if (at === this.entries.length) this.growEntries();
    const idStart = this.entries[at - WORDS + ID_END];
    if (idStart + id.length > this.ids.length) this.ids = doubled(this.ids, id.length);
    for (let index = 0; index < id.length; index++) this.ids[idStart + index] = id.charCodeAt(index);
    this.entries[at + ID_END] = idStart + id.length;
    this.entries[at + HASH] = hashKey(key);
    if (print) for (let word = 0; word < PRINT_WORDS; word++) this.entries[at + PRINT + word] = wordOf(print, word);
    const earlier = this.first(this.entries[at + HASH]);
    if (earlier) this.entries[at + SHARED] = this.entries[earlier * WORDS + SHARED] = 1;
    this.link(entry);
  }

  /** Adds to `ids` those of every record that may have the key. */
  collect(key: string, ids: Set<string>): void {
    const hash = hashKey(key);
    for (let entry = this.first(hash); entry; entry = this.next(entry, hash)) ids.add(this.idOf(entry));
  }

  has(key: string): boolean {
    return this.first(hashKey(key)) > 0;
  }

  /** The id of the key's only record, if that record has this fingerprint. */
  soleMatch(key: string, printOf: () => Uint8Array): string | null {
    const hash = hashKey(key);
    // A feed mostly keeps the order of its first load, and the neighbouring entry costs no cache miss.
    const neighbour = this.lastMatch + 1;
    const entry =
      neighbour <= this.count && this.entries[neighbour * WORDS + HASH] === hash ? neighbour : this.first(hash);
    if (!entry || this.entries[entry * WORDS + SHARED]) return null;
    this.lastMatch = entry;
    const print = printOf();
    for (let word = 0; word < PRINT_WORDS; word++) {
      if (this.entries[entry * WORDS + PRINT + word] !== wordOf(print, word)) return null;
    }
    return this.idOf(entry);
  }

  /** Call when a record with the key is written: its fingerprint no longer holds. */
  forgetPrint(key: string): void {
    const hash = hashKey(key);
    // Only a key's sole entry is ever compared, and that is its first.
    const at = this.first(hash) * WORDS;
    if (at) this.entries.fill(0, at + PRINT, at + WORDS);
  }

  private idOf(entry: number): string {
    const at = entry * WORDS + ID_END;
    const codes: number[] = [];
    for (let index = this.entries[at - WORDS]; index < this.entries[at]; index++) codes.push(this.ids[index]);
    return String.fromCharCode.apply(null, codes);
  }

  private first(hash: number): number {
    return this.from(this.buckets[hash & (this.buckets.length - 1)], hash);
  }

  private next(entry: number, hash: number): number {
    return this.from(this.entries[entry * WORDS + NEXT], hash);
  }

  private from(start: number, hash: number): number {
    let entry = start;
    while (entry && this.entries[entry * WORDS + HASH] !== hash) entry = this.entries[entry * WORDS + NEXT];
    return entry;
  }

  private link(entry: number): void {
    const bucket = this.entries[entry * WORDS + HASH] & (this.buckets.length - 1);
    this.entries[entry * WORDS + NEXT] = this.buckets[bucket];
    this.buckets[bucket] = entry;
  }

  private growEntries(): void {
    this.entries = doubled(this.entries, 0);
    this.buckets = new Int32Array(this.buckets.length * 2);
    for (let entry = 1; entry < this.count; entry++) this.link(entry);
  }
}

function doubled<Items extends Int32Array | Uint16Array>(items: Items, more: number): Items {
  const grown = new (items.constructor as new (length: number) => Items)(items.length * 2 + more);
  grown.set(items);
  return grown;
}
