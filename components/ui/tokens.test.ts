import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const tokens = [...readFileSync('app/globals.css', 'utf8').matchAll(/--color-([\w-]+): light-dark\(#(\w+), #(\w+)\)/g)];
const TONES = ['accent', 'success', 'info', 'warning', 'danger'];
const BACKGROUNDS = ['canvas', 'surface', 'raised', 'subtle', 'hover', ...TONES.map((tone) => `${tone}-soft`)];

// WCAG 2's relative luminance.
function luminance(hex) {
  const [red, green, blue] = [...Buffer.from(hex, 'hex')].map((byte) => {
    const share = byte / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each([
  ['light', 2],
  ['dark', 3],
])('in the %s theme, every text colour reaches 4.5:1 on every background', (_, group) => {
  const light = Object.fromEntries(tokens.map((token) => [token[1], luminance(token[group]) + 0.05]));
  for (const text of ['ink', 'muted', ...TONES]) {
    for (const background of BACKGROUNDS) {
      const ratio = light[text] / light[background];
      expect(Math.max(ratio, 1 / ratio), `${text} on ${background}`).toBeGreaterThanOrEqual(4.5);
    }
  }
});
