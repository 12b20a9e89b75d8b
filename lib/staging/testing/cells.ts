import fc from 'fast-check';

/** Short text, rich in what the block format escapes or uses as a marker. */
export const awkwardText = fc.string({
  unit: fc.constantFrom(...'\\\t\n\r\0Nnt0#@!%_. aAéÉßΣσİ😀'),
  maxLength: 4,
});

export const anyCell = fc.oneof(
  { arbitrary: awkwardText, weight: 4 },
  { arbitrary: fc.constant(undefined), weight: 1 },
  {
    arbitrary: fc
      .tuple(fc.constantFrom('number', 'date', 'error'), awkwardText)
      .map(([type, text]) => ({ type, text })),
    weight: 1,
  },
);
