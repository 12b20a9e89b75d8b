// PostgreSQL's COPY text format, which staged blocks and recorded changes use too.
const ESCAPES: Record<string, string> = {
  '\\': '\\\\',
  '\t': '\\t',
  '\n': '\\n',
  '\r': '\\r',
  '\b': '\\b',
  '\f': '\\f',
  '\v': '\\v',
  '\0': '\\0',
};
const UNESCAPES = Object.fromEntries(Object.entries(ESCAPES).map(([plain, escaped]) => [escaped, plain]));
const SPECIAL = /[\\\t\n\r\b\f\v\0]/;
const EVERY_SPECIAL = new RegExp(SPECIAL, 'g');

export const COPY_NULL = '\\N';

export function escapeText(text: string): string {
  return SPECIAL.test(text) ? text.replace(EVERY_SPECIAL, (special) => ESCAPES[special]) : text;
}

export function unescapeText(text: string): string {
  return text.includes('\\') ? text.replace(/\\[\\tnrbfv0]/g, (escaped) => UNESCAPES[escaped]) : text;
}

export function encodeValue(value: string | null | undefined): string {
  return value == null ? COPY_NULL : escapeText(value);
}

export function decodeValue(text: string): string | null {
  return text === COPY_NULL ? null : unescapeText(text);
}
