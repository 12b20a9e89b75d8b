/** The nearest value that a float of this size holds. */
export function toFloat(text: string, bytes: 4 | 8): number {
  return bytes === 4 ? Math.fround(Number(text)) : Number(text);
}

/** As PostgreSQL prints a float: the fewest digits that read back as it, with an exponent when large or small. */
export function printFloat(value: number, bytes: 4 | 8): string {
  if (value === 0) return '0';
  const [mantissa, power] = shortestExponential(Math.abs(value), bytes).split('e');
  const exponent = Number(power);
  const sign = value < 0 ? '-' : '';
  if (exponent >= -4 && exponent < (bytes === 4 ? 6 : 15)) return sign + Number(`${mantissa}e${power}`);
  return `${sign}${mantissa}e${power[0]}${power.slice(1).padStart(2, '0')}`;
}

function shortestExponential(value: number, bytes: 4 | 8): string {
  if (bytes === 8 && value <= Number.MAX_SAFE_INTEGER) return value.toExponential();
  const most = bytes === 4 ? 8 : 16;
  for (let decimals = 0; decimals < most; decimals++) {
    const text = roundHalfEven(value, decimals);
    if (toFloat(text, bytes) === value && !liesBetweenFloats(text, value, bytes)) return text;
  }
  return roundHalfEven(value, most);
}

function roundHalfEven(value: number, decimals: number): string {
  const [exact, power] = value.toExponential(100).split('e');
  const kept = exact.slice(0, decimals + 2).replace(/\.$/, '');
  const isTie = /^50*$/.test(exact.slice(decimals + 2));
  return isTie && /[02468]$/.test(kept) ? `${kept}e${power}` : value.toExponential(decimals);
}

/** PostgreSQL passes over digits that lie exactly half way to the next float, as 1e23 does. */
function liesBetweenFloats(text: string, value: number, bytes: 4 | 8): boolean {
  const [mantissa, power] = text.split('e');
  const digits = mantissa.replace('.', '');
  const zeros = Number(power) + 1 - digits.length;
  if (zeros < 0 || !Number.isInteger(value)) return false;
  const exact = BigInt(value);
  const distance = BigInt(digits) * 10n ** BigInt(zeros) - exact;
  if (distance === 0n) return false;
  const mirrored = toFloat(String(exact + 2n * distance), bytes);
  return Number.isFinite(mirrored) && BigInt(mirrored) === exact + 2n * distance;
}
