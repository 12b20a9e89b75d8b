import { bare } from './spelling';

const UNKNOWN = 0;
const SKIPPED = 1;
const [ZERO, NINE] = [0x30, 0x39];
/** By UTF-16 code, what `bare` makes of it. Filled as codes are met. */
const folded = new Uint16Array(0x10000);

function fold(code: number): number {
  const isSurrogate = code >= 0xd800 && code <= 0xdfff;
  const letters = isSurrogate ? '' : bare(String.fromCharCode(code));
  folded[code] = isSurrogate || letters.length > 1 ? code : letters.charCodeAt(0) || SKIPPED;
  return folded[code];
}

/**
 * A 53-bit number, never 0, that is the same for texts with the same `core`. Making each core and looking it up as
 * text took most of a diagnosis. A collision only offers a candidate, whose values are then compared.
 */
export function looseHash(text: string, seed = 0): number {
  let low = seed | 0;
  let high = 0x2545f491;
  let isInNumber = false;
  for (let at = 0; at < text.length; at++) {
    const plain = text.charCodeAt(at);
    const code = folded[plain] === UNKNOWN ? fold(plain) : folded[plain];
    if (code === SKIPPED || (code === ZERO && !isInNumber)) continue;
    isInNumber = code >= ZERO && code <= NINE;
    low = Math.imul(low ^ code, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ code, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0) || 1;
}
