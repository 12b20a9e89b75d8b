export interface TextPart {
  text: string;
  /** Set for characters that cannot be seen: what to show in their place, and what they are. */
  invisible?: { symbol: string; name: string };
}

const KNOWN: Record<string, [symbol: string, name: string]> = {
  ' ': ['·', 'space'],
  '\t': ['→', 'tab'],
  '\n': ['↵', 'line break'],
  '\r': ['CR', 'carriage return'],
  '\0': ['NUL', 'NUL character'],
  '\u00a0': ['NBSP', 'no-break space'],
  '\u202f': ['NNBSP', 'narrow no-break space'],
  '\u00ad': ['SHY', 'soft hyphen'],
  '\u200b': ['ZWSP', 'zero-width space'],
  '\u200c': ['ZWNJ', 'zero-width non-joiner'],
  '\u200d': ['ZWJ', 'zero-width joiner'],
  '\u200e': ['LRM', 'left-to-right mark'],
  '\u200f': ['RLM', 'right-to-left mark'],
  '\ufeff': ['BOM', 'byte order mark'],
};

// A lone space between words is left as it is. Spaces at either end, or several together, are easy to miss.
const INVISIBLE = /( {2,}|^ | $|(?! )[\p{White_Space}\p{Cc}\p{Default_Ignorable_Code_Point}])/u;

export function splitInvisible(text: string): TextPart[] {
  return text
    .split(INVISIBLE)
    .map((part, index) => (index % 2 ? { text: part, invisible: describe(part) } : { text: part }))
    .filter((part) => part.text);
}

function describe(part: string): TextPart['invisible'] {
  if (part.startsWith('  ')) return { symbol: '·'.repeat(part.length), name: `${part.length} spaces` };
  const code = `U+${part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  const [symbol, name] = KNOWN[part] ?? [code, `invisible character ${code}`];
  return { symbol, name };
}
