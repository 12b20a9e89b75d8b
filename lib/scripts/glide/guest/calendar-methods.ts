import { DAY } from './glide-duration';

const daysInMonth = (date: Date) => new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1, 0)).getUTCDate();
/** Monday is 1. */
const dayOfWeek = (date: Date) => date.getUTCDay() || 7;

/** A day that the month lacks becomes its last. */
function setDay(date: Date, day: number): number {
  return date.setUTCDate(Math.min(day, daysInMonth(date)));
}

function addMonths(date: Date, months: number): number {
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months, 1);
  return setDay(date, day);
}

function weekOfYear(date: Date): number {
  date.setUTCDate(date.getUTCDate() + 4 - dayOfWeek(date));
  return Math.floor((date.getTime() - Date.UTC(date.getUTCFullYear(), 0, 1)) / (7 * DAY)) + 1;
}

/** GlideDateTime's methods that depend on the clocks they are read on. Those that change the date answer its time. */
export const CALENDAR_METHODS: Record<string, (date: Date, amount: number) => number> = {
  getYear: (date) => date.getUTCFullYear(),
  getMonth: (date) => date.getUTCMonth() + 1,
  getDayOfMonth: (date) => date.getUTCDate(),
  getDayOfWeek: dayOfWeek,
  getDaysInMonth: daysInMonth,
  getWeekOfYear: weekOfYear,
  setYear: (date, year) => addMonths(date, (year - date.getUTCFullYear()) * 12),
  setMonth: (date, month) => addMonths(date, month - 1 - date.getUTCMonth()),
  setDayOfMonth: setDay,
  addDays: (date, days) => date.getTime() + days * DAY,
  addWeeks: (date, weeks) => date.getTime() + weeks * 7 * DAY,
  addMonths,
  addYears: (date, years) => addMonths(date, years * 12),
};
