import type { ValueType } from '../types';
import { type Decimal, printDecimal, withScale } from './decimal-text';
import { printFloat, toFloat } from './float-text';
import type { Problem } from './types';

export type NumberType = Extract<ValueType, { kind: 'integer' | 'decimal' | 'float' }>;

const NUMERIC_LIMITS = { whole: 131_072, fraction: 16_383 };

/** Spells a number for its field, or says why the field cannot hold it unchanged. */
export function fitNumber(number: Decimal, type: NumberType): string | Problem {
  if (type.kind === 'integer') return fitInteger(number, type.bytes);
  if (type.kind === 'float') return fitFloat(number, type.bytes);
  if (type.precision !== null) return fitFixed(number, type.precision, type.scale ?? 0);
  if (number.whole.length > NUMERIC_LIMITS.whole || number.fraction.length > NUMERIC_LIMITS.fraction) {
    return { problem: 'has more digits than PostgreSQL can hold. Shorten it.' };
  }
  return printDecimal(number);
}

function fitInteger(number: Decimal, bytes: number): string | Problem {
  const integer = withScale(number, 0);
  if (!integer) return { problem: 'is not a whole number. Round it, or use a decimal field.' };
  const text = printDecimal(integer);
  const limit = 1n << BigInt(bytes * 8 - 1);
  if (integer.whole.length <= 19 && BigInt(text) >= -limit && BigInt(text) < limit) return text;
  return { problem: `is outside the field’s range, ${-limit} to ${limit - 1n}. Correct it, or widen the field.` };
}

function fitFixed(number: Decimal, precision: number, scale: number): string | Problem {
  const scaled = withScale(number, Math.max(scale, 0));
  if (!scaled) {
    return {
      problem: `has more decimals than the ${Math.max(scale, 0)} that the field holds. Round it, or widen the field.`,
    };
  }
  if (scale < 0 && scaled.whole && !scaled.whole.endsWith('0'.repeat(-scale))) {
    return { problem: `is not a multiple of 1${'0'.repeat(-scale)}, as the field requires. Round it.` };
  }
  if ((scaled.whole + scaled.fraction).replace(/^0+/, '').length > precision - Math.min(scale, 0)) {
    const limit = printDecimal(powerOfTen(precision - scale));
    return {
      problem: `is too large for the field, which holds numbers below ${limit}. Correct it, or widen the field.`,
    };
  }
  return printDecimal(scaled);
}

function powerOfTen(exponent: number): Decimal {
  if (exponent >= 0) return { negative: false, whole: `1${'0'.repeat(exponent)}`, fraction: '' };
  return { negative: false, whole: '', fraction: '1'.padStart(-exponent, '0') };
}

function fitFloat(number: Decimal, bytes: 4 | 8): string | Problem {
  const text = printDecimal(number);
  const value = toFloat(text, bytes);
  if (Number.isFinite(value) && (value !== 0 || !/[1-9]/.test(text))) return printFloat(value, bytes);
  return { problem: 'is outside the range of a floating-point field. Correct it, or use a decimal field.' };
}
