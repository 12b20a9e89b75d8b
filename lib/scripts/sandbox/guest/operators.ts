// Runs inside QuickJS: what a prepared script calls in place of its comparisons and conditions.
import { OPERATORS } from '../wire';

/** An object that stands for a plain value: it compares as that value, and is false when that is. */
export abstract class Operand {
  abstract valueOf(): string | number | boolean;
  abstract isEqualTo(other: unknown): boolean;
}

let lastThrow = '';

/** Where a value that is not an Error, and so has no stack of its own, was thrown. */
export function stackOfLastThrow(): string {
  return lastThrow;
}

const operators: Record<keyof typeof OPERATORS, (left: unknown, right: unknown) => unknown> = {
  equal(left, right) {
    if (typeof left === 'object' && left instanceof Operand) return left.isEqualTo(right);
    if (typeof right === 'object' && right instanceof Operand) return right.isEqualTo(left);
    // biome-ignore lint/suspicious/noDoubleEquals: this is the script's own ==
    return left == right;
  },
  plain: (value) => (typeof value === 'object' && value instanceof Operand ? value.valueOf() : value),
  tested: (value) => (typeof value === 'object' && value instanceof Operand ? value.valueOf() && value : value),
  thrown(value) {
    if (!(value instanceof Error)) lastThrow = new Error().stack ?? '';
    return value;
  },
};

for (const [operator, name] of Object.entries(OPERATORS)) {
  Object.defineProperty(globalThis, name, { value: operators[operator as keyof typeof OPERATORS] });
}
