import { expect, test } from 'vitest';
import { rawSql } from '@/db/connection';
import { useDatabase } from '@/db/testing/database';
import { ColumnProfiler } from './column-profiler';
import { profileImportSet } from './profile-import-set';
import { stageCells } from './testing/stage';

useDatabase();

test('a profile counts every row, and is kept', async () => {
  const rows = Array.from({ length: 5000 }, (_, index) => [`${index}`, ['Sales', 'Sales', ' ', 'a\0b'][index % 4]]);
  const set = await stageCells(['Id', 'Team'], [...rows, ['short row']]);
  const profile = await profileImportSet(set);
  expect(profile[0]).toMatchObject({ empty: 0, distinct: 5001, distinctIsEstimate: false, longest: 9 });
  expect(profile[1]).toMatchObject({
    empty: 1251,
    distinct: 2,
    samples: [
      { text: 'Sales', count: 2500 },
      { text: 'a\0b', count: 1250 },
    ],
  });
  await rawSql()`delete from rowgate.staged_block`;
  expect(await profileImportSet({ ...set, loadedAt: new Date() })).toEqual(profile);
});

test.each([200, 5000, 45_000, 60_000, 500_000])(
  'past its memory, a profile of %i values is a close estimate, and says so',
  (count) => {
    const profiler = new ColumnProfiler('u_email', 10_000);
    for (let index = 0; index < count * 2; index++) profiler.add(`person${index % count}@example.test`);
    const { distinct, distinctIsEstimate, samples } = profiler.result();
    expect(distinctIsEstimate).toBe(true);
    expect(Math.abs(distinct / count - 1)).toBeLessThan(0.03);
    expect(samples[0]).toEqual({ text: 'person0@example.test', count: null });
  },
);
