import { format, isDateFormat } from 'numfmt';
import type { Cell } from '@/lib/staging/types';
import { numberCell } from '../number-cell';

const DAY_MS = 86_400_000;
const UNIX_EPOCH_SERIAL = { 1900: 25_569, 1904: 24_107 };
/** Excel counts a 29 February 1900 that never was. */
const FALSE_LEAP_DAY = 60;
const LAST_MOMENT = Date.UTC(10_000, 0, 1);
const LITERALS = /"[^"]*"|[\\_*].|\[[^\]]*\]/g;

export type DateSystem = 1900 | 1904;
/** Turns a cell's stored number into a cell. */
export type NumberReader = (stored: string) => Cell;

/** Patterns that stand in for the built-in date and time formats, whose real spelling depends on the locale. */
export function builtInPattern(id: number): string {
  if (id === 46 || id === 79) return '[h]:mm:ss';
  if (id === 22 || id === 77) return 'yyyy-mm-dd hh:mm';
  if ([18, 19, 20, 21, 32, 33, 45, 47, 75, 76, 78, 80].includes(id)) return 'hh:mm:ss';
  const isDate = (id >= 14 && id <= 17) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
  return isDate ? 'yyyy-mm-dd' : 'General';
}

/** A format decides only whether a number is a date, or a code with leading zeros. It never rounds. */
export function numberReader(pattern: string, system: DateSystem): NumberReader {
  const symbols = pattern.replace(LITERALS, '');
  if (/\[(h+|m+|s+)\]/i.test(pattern)) return checked((serial) => duration(serial));
  if (isDateFormat(pattern)) {
    const shows = { time: /[hs]/i.test(symbols), date: /[yd]/i.test(symbols) || !/[hs]/i.test(symbols) };
    return checked((serial) => moment(serial, system, shows));
  }
  if (!/^[-+ ()/]*00[-+ ()/0;@]*$|^0[- /][-0 /]+$/.test(symbols)) return readPlainNumber;
  return checked((value, stored) => {
    if (!Number.isSafeInteger(value) || value < 0) return readPlainNumber(stored);
    const shown = format(pattern, value, { throws: false }).trim();
    return shown === String(value) || !/\d/.test(shown) ? readPlainNumber(stored) : shown;
  });
}

function checked(read: (value: number, stored: string) => Cell): NumberReader {
  return (stored) => (Number.isFinite(Number(stored)) ? read(Number(stored), stored) : stored);
}

// Excel writes 0.1 as 0.10000000000000001. The shortest spelling of the same number is the one that was typed.
export const readPlainNumber = checked((value, stored) =>
  /^-?[1-9]\d*$/.test(stored) ? { type: 'number', text: stored } : numberCell(String(value)),
);

function clock(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(11, -1).replace('.000', '');
}

function duration(days: number): Cell {
  const milliseconds = Math.round(Math.abs(days) * DAY_MS);
  if (!Number.isSafeInteger(milliseconds)) return notADate(days);
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(2, '0');
  return `${days < 0 ? '-' : ''}${hours}${clock(milliseconds % DAY_MS).slice(2)}`;
}

function moment(serial: number, system: DateSystem, shows: { date: boolean; time: boolean }): Cell {
  const milliseconds = Math.round(serial * DAY_MS);
  const day = Math.floor(milliseconds / DAY_MS);
  if (day === 0 && shows.time && (system === 1900 || !shows.date)) return { type: 'date', text: clock(milliseconds) };
  if (system === 1900 && (day < 1 || day === FALSE_LEAP_DAY)) return notADate(serial);
  const epoch = UNIX_EPOCH_SERIAL[system] - Number(system === 1900 && day < FALSE_LEAP_DAY);
  const time = milliseconds - epoch * DAY_MS;
  if (day < 0 || time >= LAST_MOMENT) return notADate(serial);
  const date = new Date(time).toISOString().slice(0, 10);
  return { type: 'date', text: shows.time || milliseconds % DAY_MS ? `${date}T${clock(time)}` : date };
}

function notADate(serial: number): Cell {
  return { type: 'error', text: `${serial} (formatted as a date, but no such date exists)` };
}
