import type { NumberType } from './fit-number';

const SAFE_INTEGER_DIGITS = { 2: 4, 4: 9, 8: 18 };
/** A float of each size prints any number of this many digits just as it was written. */
const SAFE_FLOAT_DIGITS = { 4: 6, 8: 15 };
const UNAMBIGUOUS = '(?!-?[1-9]\\d{0,2}\\.\\d{3}$)';

/** Minus zero is left to the long way, which drops its sign. */
const wholePart = (digits: number) => `(?:-?[1-9]\\d{0,${digits - 1}}|0|-0(?=\\.0*[1-9]))`;

/** Spells plain digits that are surely unambiguous and in range after one check, and answers null for all else. */
export function numberShortcut(type: NumberType): (text: string) => string | null {
  if (type.kind === 'integer') return asWritten(wholePart(SAFE_INTEGER_DIGITS[type.bytes]));
  if (type.kind === 'float') {
    const digits = SAFE_FLOAT_DIGITS[type.bytes];
    const fewDigits = `(?=-?[\\d.]{1,${digits + 1}}$)`;
    return asWritten(`${UNAMBIGUOUS}${fewDigits}(?!-?0\\.0000)${wholePart(digits)}(?:\\.\\d*[1-9])?`);
  }
  if (type.precision === null) return asWritten(`${UNAMBIGUOUS}${wholePart(100)}(?:\\.\\d{1,100})?`);
  const scale = type.scale ?? 0;
  const digits = type.precision - scale;
  if (scale < 0 || digits < 1) return () => null;
  if (scale === 0) return asWritten(wholePart(digits));
  const plain = new RegExp(`^${scale < 3 ? '' : UNAMBIGUOUS}${wholePart(digits)}(?:\\.\\d{1,${scale}})?$`);
  const noDecimals = `.${'0'.repeat(scale)}`;
  return (text) => {
    if (!plain.test(text)) return null;
    if (text[text.length - scale - 1] === '.') return text;
    const point = text.indexOf('.');
    return point < 0 ? text + noDecimals : text.padEnd(point + 1 + scale, '0');
  };
}

function asWritten(spelling: string): (text: string) => string | null {
  const canonical = new RegExp(`^${spelling}$`);
  return (text) => (canonical.test(text) ? text : null);
}
