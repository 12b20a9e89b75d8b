/** A name without its namespace prefix, which a sender is free to change. */
export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
