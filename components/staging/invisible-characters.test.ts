import { expect, test } from 'vitest';
import { splitInvisible } from './invisible-characters';

test.each([
  ['Ida Voss', 'Ida Voss'],
  [' Ida  Voss ', '[·]Ida[··]Voss[·]'],
  ['E1\u00a0\u200b', 'E1[NBSP][ZWSP]'],
  ['a\r\nb\t\0', 'a[CR][↵]b[→][NUL]'],
  ['\u202eabc\u3000\u{e0041}😀', '[U+202E]abc[U+3000][U+E0041]😀'],
])('%j is shown as %s', (text, shown) => {
  const parts = splitInvisible(text);
  expect(parts.map((part) => (part.invisible ? `[${part.invisible.symbol}]` : part.text)).join('')).toBe(shown);
  expect(parts.map((part) => part.text).join('')).toBe(text);
});
