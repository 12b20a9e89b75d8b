import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeChange } from './describe-change';
import { looseHash } from './loose-hash';
import { core } from './spelling';

test.each([
  ['Ab1', 'aB1', '', 'differs only in capital letters'],
  ['00417', '417', '', 'lost its leading zeros'],
  ['E-17', 'E-0017', '', 'gained leading zeros'],
  ['Núñez', 'Nunez', '', 'differs only in accents'],
  ['AB-1234', 'AB 1234', '', 'differs only in punctuation or spaces'],
  ['123456', '123-456', '', 'differs only in punctuation or spaces'],
  ['417', 'EMP417', '', 'gained the prefix “EMP”'],
  ['CORP\\apark', 'apark', '', 'lost the prefix “CORP\\”'],
  ['W17', 'EU-W17', 'Ada Park', 'gained the prefix “EU-”'],
  ['417', '417.0', '', 'gained the suffix “.0”'],
  ['EMP-417', 'E417', '', 'changed from the form EMP-123 to E123'],
  ['ada@old.test', 'ada@new.test', '', 'moved from @old.test to @new.test'],
  ['ada.park@x.test', 'apark@x.test', '', 'changed from first.last@ to flast@'],
  ['apark2@x.test', 'park.ada2@y.test', 'Park, Ada', 'changed from flast@x.test to last.first@y.test'],
  ['ada.park', 'apark', 'Ada Park', 'changed from first.last to flast'],
])('%s to %s', (from, to, name, phrase) => {
  expect(describeChange(from, to, name)?.phrase).toBe(phrase);
});

test.each([
  ['417', '1417'],
  ['100', '10'],
  ['1-23', '12-3'],
  ['5', '-6'],
  ['ann', 'joann'],
  ['jsmith', 'jsmith2'],
  ['john.smith@x.test', 'jsmith2@x.test'],
  ['ada.park@x.test', 'bpark@x.test'],
])('%s is no spelling of %s', (from, to) => {
  expect(describeChange(from, to, 'John Smith')).toBeNull();
});

test('texts with the same core have the same hash', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aAeéÉ\u0301σΣς東0019 -.@'), maxLength: 12 });
  const property = fc.property(text, (value) => {
    if (core(value)) expect(looseHash(value)).toBe(looseHash(core(value)));
    expect(looseHash(`${value}x`)).not.toBe(looseHash(value));
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test('different numbers are never spellings of each other, and padding never hides one', () => {
  const number = fc.integer({ min: 1, max: 9998 });
  const property = fc.property(number, number, fc.nat(8), (a, b, width) => {
    const padded = String(b).padStart(width, '0');
    expect(core(String(a)) === core(padded)).toBe(a === b);
    if (a !== b) expect(describeChange(`E${a}`, `E${padded}`)).toBeNull();
    expect(core(padded)).toBe(String(b));
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});
