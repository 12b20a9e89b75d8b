import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rawSql } from '@/db/connection';
import { useDatabase } from '@/db/testing/database';
import { foldKey } from './key-text';

useDatabase("locale 'C' encoding 'UTF8'");

async function expectSameInSql(texts) {
  const rows = await rawSql()`
    select rowgate.fold_key(text) as folded from unnest(${texts}::text[]) with ordinality t(text, n) order by n`;
  expect(texts.filter((text, index) => rows[index].folded !== foldKey(text))).toEqual([]);
}

test('keys ignore surrounding space, case and how accents are composed', () => {
  expect(foldKey('\u00a0RENE\u0301 ')).toBe('ren\u00e9');
  expect(foldKey('ΟΔΟΣ')).toBe(foldKey('οδος'));
  expect(foldKey('100%_')).toBe('100%_');
});

test('the database folds every letter and space as the engine does', async () => {
  const characters = Array.from({ length: 0x1f000 }, (_, point) => String.fromCodePoint(point + 1));
  await expectSameInSql(characters.filter((character) => /[\p{Cased}\s]/u.test(character)));
});

test('and mixed text too', async () => {
  const unit = fc.constantFrom(..."aZ \t\u00a0\ufeffÉe\u0301\u030cJİıΣςßẞ東\u212a%\\'");
  await expectSameInSql(fc.sample(fc.string({ unit, maxLength: 8 }), { seed: 1, numRuns: 2000 }));
});
