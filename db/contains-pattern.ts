/** A LIKE pattern that finds the text anywhere, with its `%` and `_` taken as ordinary characters. */
export function containsPattern(text: string): string {
  return `%${text.replace(/[\\%_]/g, '\\$&')}%`;
}
