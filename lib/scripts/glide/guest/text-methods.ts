import { defineMethods, textOf } from './values';

/**
 * A `source` field is a plain string, so that it is false when blank and costs nothing to read. It gets its
 * GlideElement methods here, with the methods of Java's strings that ServiceNow's scripts lean on.
 */
export function installTextMethods(): void {
  defineMethods(String.prototype, {
    nil(this: string) {
      return `${this}` === '';
    },
    hasValue(this: string) {
      return `${this}` !== '';
    },
    getValue(this: string) {
      return `${this}`;
    },
    getDisplayValue(this: string) {
      return `${this}`;
    },
    isEmpty(this: string) {
      return `${this}` === '';
    },
    contains(this: string, part: unknown) {
      return `${this}`.includes(textOf(part));
    },
    equals(this: string, other: unknown) {
      return `${this}` === textOf(other);
    },
    equalsIgnoreCase(this: string, other: unknown) {
      return `${this}`.toLowerCase() === textOf(other).toLowerCase();
    },
  });
}
