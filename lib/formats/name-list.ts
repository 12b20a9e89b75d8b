const NAMED = 8;

/** Choices for a message, such as `"Staff", "Leavers" and 3 more`. */
export function nameList(names: string[]): string {
  const named = names.slice(0, NAMED).map((name) => `"${name}"`);
  return named.join(', ') + (names.length > NAMED ? ` and ${names.length - NAMED} more` : '');
}
