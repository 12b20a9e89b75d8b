export type DecimalMark = '.' | ',';

/** A number as digits. `whole` has no leading zeros, so it is empty below one. */
export interface Decimal {
  negative: boolean;
  whole: string;
  fraction: string;
}

const SPELLINGS: Record<DecimalMark, RegExp> = {
  '.': /^([+\-−]?)(\d*|[1-9]\d{0,2}([, \u00a0\u202f\u2009'’])\d{3}(?:\3\d{3})*)(?:\.(\d*))?(?:[eE]([+-]?\d{1,3}))?$/,
  ',': /^([+\-−]?)(\d*|[1-9]\d{0,2}([. \u00a0\u202f\u2009'’])\d{3}(?:\3\d{3})*)(?:,(\d*))?(?:[eE]([+-]?\d{1,3}))?$/,
};

export function parseDecimal(text: string, mark: DecimalMark): Decimal | null {
  const match = SPELLINGS[mark].exec(text);
  if (!match) return null;
  let whole = match[3] ? match[2].replaceAll(match[3], '') : match[2];
  let fraction = match[4] ?? '';
  if (!whole && !fraction) return null;
  if (match[5]) {
    const point = whole.length + Number(match[5]);
    const digits = '0'.repeat(Math.max(0, -point)) + (whole + fraction).padEnd(point, '0');
    whole = digits.slice(0, Math.max(0, point));
    fraction = digits.slice(whole.length);
  }
  return { negative: match[1] !== '' && match[1] !== '+', whole: whole.replace(/^0+/, ''), fraction };
}

export function printDecimal({ negative, whole, fraction }: Decimal): string {
  const sign = negative && (whole !== '' || /[1-9]/.test(fraction)) ? '-' : '';
  return `${sign}${whole || '0'}${fraction && '.'}${fraction}`;
}

export function withoutTrailingZeros(digits: string): string {
  let end = digits.length;
  while (digits[end - 1] === '0') end--;
  return digits.slice(0, end);
}

/** A printed decimal in its shortest form: 10.50 as 10.5, and 10.00 as 10. */
export function shortestDecimal(printed: string): string {
  if (!printed.endsWith('0') || !printed.includes('.')) return printed;
  const trimmed = withoutTrailingZeros(printed);
  return trimmed.endsWith('.') ? trimmed.slice(0, -1) : trimmed;
}

/** The same number with exactly `scale` decimals, or null where that would change it. */
export function withScale(number: Decimal, scale: number): Decimal | null {
  const { negative, whole, fraction } = number;
  if (fraction.length <= scale) return { negative, whole, fraction: fraction.padEnd(scale, '0') };
  const kept = fraction.slice(0, scale);
  const excess = fraction.slice(scale);
  if (/^0+$/.test(excess)) return { negative, whole, fraction: kept };
  if (!isBinaryNoise(number, excess)) return null;
  if (excess[0] === '0') return { negative, whole, fraction: kept };
  const raised = String(BigInt(`0${whole}${kept}`) + 1n).padStart(scale, '0');
  return { negative, whole: raised.slice(0, raised.length - scale), fraction: raised.slice(raised.length - scale) };
}

/** A double prints in 16 or 17 digits only when it misses a short number, and then by a run of zeros or nines. */
function isBinaryNoise({ whole, fraction }: Decimal, excess: string): boolean {
  const significant = (whole + fraction).replace(/^0+/, '').length;
  const run = /^(?:0{3,}|9{3,})/.exec(excess)?.[0].length;
  return run !== undefined && significant >= 16 && significant <= 17 && excess.length - run <= 5;
}
