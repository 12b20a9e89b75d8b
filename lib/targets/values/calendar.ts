import { withoutTrailingZeros } from './decimal-text';

export interface Day {
  year: number;
  month: number;
  day: number;
}

export interface Clock {
  hour: number;
  minute: number;
  second: number;
  /** The digits after the second's point. */
  fraction: string;
  /** Seconds ahead of UTC, where the text says. */
  offset: number | null;
}

/** A date and time as written, which may not exist. */
export interface Moment extends Day {
  clock: Clock;
}

export const MIDNIGHT: Clock = { hour: 0, minute: 0, second: 0, fraction: '', offset: null };
export const SECONDS_PER_DAY = 86_400;

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const MONTH_BY_NAME = new Map<string, number>([
  ['sept', 9],
  ...MONTHS.flatMap((name, index) =>
    [name, name.slice(0, 3)].map((spelling): [string, number] => [spelling.toLowerCase(), index + 1]),
  ),
]);
const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

export const WEEKDAY_SPELLING = '(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?';
export const OFFSET_SPELLING = 'z|(?:utc|gmt)?[+-]\\d{1,2}(?::?\\d\\d)?|utc|gmt';

/** From 1, or 0 for a word that is no month. */
export function monthNamed(name: string): number {
  return MONTH_BY_NAME.get(name.toLowerCase()) ?? 0;
}

export function dayExists({ year, month, day }: Day): boolean {
  const isLeapDay = month === 2 && day === 29 && year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return year >= 1 && year <= 9999 && day >= 1 && (day <= MONTH_LENGTHS[month - 1] || isLeapDay);
}

/** ISO's 24:00, the end of a day, exists too. */
export function clockExists(clock: Clock): boolean {
  if (Math.abs(clock.offset ?? 0) >= 16 * 3600 || Number.isNaN(clock.offset)) return false;
  return clock.hour === 24
    ? isMidnight({ ...clock, hour: 0 })
    : clock.hour < 24 && clock.minute < 60 && clock.second < 60;
}

export function isMidnight({ hour, minute, second, fraction }: Clock): boolean {
  return hour + minute + second === 0 && withoutTrailingZeros(fraction) === '';
}

/** The hour of the day, given AM or PM if the text has it. NaN where the two disagree, as in 13:00 AM. */
export function hourOfDay(hour: number, half: string | undefined): number {
  if (!half) return hour;
  const isAfternoon = half[0].toLowerCase() === 'p';
  if (hour > 12) return isAfternoon ? hour : Number.NaN;
  return (hour % 12) + (isAfternoon ? 12 : 0);
}

/** Seconds ahead of UTC, from text such as Z, +02, -0330 or GMT+05:53:28. */
export function offsetSeconds(text: string): number {
  const match = /([+\-−])(\d{1,2}):?(\d\d)?(?::(\d\d))?$/.exec(text);
  if (!match) return 0;
  const [, sign, hours, minutes = '0', seconds = '0'] = match;
  if (Number(minutes) > 59) return Number.NaN;
  return (sign === '+' ? 1 : -1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

/** Seconds since 1970, as if the moment were in UTC. */
export function wallSeconds({ year, month, day, clock }: Moment): number {
  // Date.UTC reads the years below 100 as 19xx, and the calendar repeats every 400 years.
  const shifted = Date.UTC(year + 400, month - 1, day, clock.hour, clock.minute, clock.second) / 1000;
  return shifted - 146_097 * SECONDS_PER_DAY;
}

export function momentAt(seconds: number, fraction: string): Moment {
  const date = new Date(seconds * 1000);
  return {
    year: date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    clock: {
      hour: date.getUTCHours(),
      minute: date.getUTCMinutes(),
      second: date.getUTCSeconds(),
      fraction,
      offset: 0,
    },
  };
}

const twoDigits = (value: number) => (value < 10 ? `0${value}` : String(value));

export function printDay({ year, month, day }: Day): string {
  return `${String(year).padStart(4, '0')}-${twoDigits(month)}-${twoDigits(day)}`;
}

export function printClock({ hour, minute, second, fraction }: Clock): string {
  const decimals = withoutTrailingZeros(fraction);
  return `${twoDigits(hour)}:${twoDigits(minute)}:${twoDigits(second)}${decimals && '.'}${decimals}`;
}

export function dayInWords({ year, month, day }: Day): string {
  return `${day} ${MONTHS[month - 1]} ${year}`;
}
