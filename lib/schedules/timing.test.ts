import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scheduleSchema } from './schema';
import { INTERVALS, nextRuns } from './timing';

const next = (timing, timeZone, after, count) =>
  nextRuns({ timing, timeZone }, new Date(after), count).map((date) => date.toISOString().slice(0, 16));

test('plain choices and cron follow their time zone', () => {
  const after = '2027-01-29T12:00Z';
  const weekly = { kind: 'weekly', time: '07:15', weekdays: [1, 0] };
  expect(next(weekly, 'Asia/Kolkata', after, 2)).toEqual(['2027-01-31T01:45', '2027-02-01T01:45']);
  const monthly = { kind: 'monthly', time: '23:00', day: 'last' };
  expect(next(monthly, 'UTC', after, 2)).toEqual(['2027-01-31T23:00', '2027-02-28T23:00']);
  expect(next({ kind: 'cron', expression: '30 2 * * 1-5' }, 'America/New_York', after, 1)).toEqual([
    '2027-02-01T07:30',
  ]);
});

test('a daily time comes once on each day, also when the clocks change', () => {
  const zones = fc.constantFrom('Europe/Berlin', 'America/New_York', 'Australia/Sydney');
  const starts = fc.constantFrom('2027-03-10', '2027-03-25', '2027-04-01', '2027-10-01', '2027-10-28', '2027-11-04');
  fc.assert(
    fc.property(zones, starts, fc.constantFrom('01:30', '02:00', '02:30', '03:00'), (timeZone, start, time) => {
      const days = [];
      let at = new Date(start);
      while (days.length < 7) {
        // Asked a moment after each run, as a worker asks.
        [at] = nextRuns({ timing: { kind: 'daily', time }, timeZone }, new Date(at.getTime() + 1500), 1);
        days.push(Date.parse(at.toLocaleDateString('en-CA', { timeZone })) / 86_400_000);
      }
      expect(days.map((day) => day - days[0])).toEqual([0, 1, 2, 3, 4, 5, 6]);
    }),
    { seed: 6, numRuns: 100 },
  );
});

test.each(INTERVALS)('every %i minutes has equal gaps', (minutes) => {
  const runs = nextRuns({ timing: { kind: 'interval', minutes }, timeZone: 'UTC' }, new Date('2027-01-01T23:41Z'), 15);
  expect(new Set(runs.slice(1).map((date, at) => (date - runs[at]) / 60_000))).toEqual(new Set([minutes]));
});

test.each([
  [{ timing: { kind: 'cron', expression: '* * * * * *' } }, 'five fields'],
  [{ timing: { kind: 'cron', expression: '61 * * * *' } }, 'minute'],
  [{ timing: { kind: 'cron', expression: '0 0 30 2 *' } }, 'never comes'],
  [{ timing: { kind: 'parent' } }, 'Choose the schedule'],
  [{ timeZone: 'Mars/Olympus' }, 'not a time zone'],
  [{ preScript: '\nif (' }, 'Line 2'],
])('refuses %j', (given, words) => {
  const { error } = scheduleSchema.safeParse({ id: 1, timing: { kind: 'daily', time: '02:00' }, ...given });
  expect(error.issues[0].message).toContain(words);
});
