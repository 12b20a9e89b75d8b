import { expect, test } from 'vitest';
import { formatBytes, formatCount, formatDuration, formatRelative } from './format';

test('sizes, counts and durations change unit at their edges', () => {
  expect([0, 1023, 1024, 2.5 * 2 ** 30].map(formatBytes)).toEqual(['0 B', '1,023 B', '1 KB', '2.5 GB']);
  expect([0, 1, 1200].map((count) => formatCount(count, 'row'))).toEqual(['0 rows', '1 row', '1,200 rows']);
  expect([40, 1500, 59_900, 3_660_000].map(formatDuration)).toEqual(['40 ms', '1.5 s', '1 min 0 s', '1 h 1 min']);
});

test('a time is told from now, in either direction', () => {
  const told = [-59, 20, -60, -7300, 90_000].map((seconds) => formatRelative(new Date(seconds * 1000), 0));
  expect(told).toEqual(['just now', 'just now', '1 minute ago', '2 hours ago', 'in 1 day']);
});
