import type { Cell } from '@/lib/staging/types';

const EXPONENT = /^(-?)(\d+)\.?(\d*)e([-+]?\d+)$/i;
const LARGEST_EXPONENT = 1000;

/** A number as a file typed it, in plain digits. The point is moved in the text, so that no digit is lost. */
export function numberCell(text: string): Cell {
  const parts = EXPONENT.exec(text);
  if (!parts) return { type: 'number', text };
  const [, sign, whole, fraction, exponent] = parts;
  if (Math.abs(Number(exponent)) > LARGEST_EXPONENT) return { type: 'error', text: `${text} (a number out of range)` };
  const point = whole.length + Number(exponent);
  const digits = '0'.repeat(Math.max(0, 1 - point)) + (whole + fraction).padEnd(point, '0');
  const cut = Math.max(1, point);
  const decimals = digits.slice(cut);
  return { type: 'number', text: sign + digits.slice(0, cut).replace(/^0+(?=\d)/, '') + (decimals && `.${decimals}`) };
}
