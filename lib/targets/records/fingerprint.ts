import { createXXHash128, type IHasher } from 'hash-wasm';

let hasher: IHasher;

/** Await once before the first `fingerprint`. */
export async function prepareFingerprints(): Promise<void> {
  hasher ??= await createXXHash128();
}

export const FINGERPRINT_BYTES = 16;

/** 128 bits that stand for a line of values. */
export function fingerprint(line: Uint8Array): Uint8Array {
  hasher.init();
  hasher.update(line);
  return hasher.digest('binary');
}
