export function textOf(value: unknown): string {
  return value === null || value === undefined ? '' : String(value);
}

export function isNil(value: unknown): boolean {
  return textOf(value) === '';
}

/** Fills `{0}`, `{1}` and so on. */
export function formatMessage(message: unknown, values: unknown[]): string {
  const text = String(message);
  if (values.length === 0) return text;
  const all = values.length === 1 && Array.isArray(values[0]) ? values[0] : values;
  return text.replace(/\{(\d+)\}/g, (mark, index) => (index < all.length ? String(all[index]) : mark));
}

export function defineMethods(owner: object, methods: object): void {
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}
