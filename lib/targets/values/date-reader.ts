import { RowgateError } from '@/lib/errors';
import { clockExists, dayExists, dayInWords, MIDNIGHT, type Moment, printClock } from './calendar';
import { createColumnVote } from './column-vote';
import { compileDatePattern, type DatePattern } from './date-pattern';
import { type DayOrder, hasTwoDigitYear, parseClock, parseSpelling, type Spelling } from './date-spellings';
import { clockProblem, type DateType, fitMoment } from './fit-moment';
import { openTimeZone } from './time-zone';
import { isProblem, type Problem, type ValueFormat, type ValueReader, type WholeColumn } from './types';

/** Every day but 29 February, which takes the long way. */
const ISO_DAY =
  '[1-9]\\d{3}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)';
const ISO_CLOCK = '(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d';
const CANONICAL_DAY = new RegExp(`^${ISO_DAY}$`);
const CANONICAL_CLOCK = new RegExp(`^${ISO_CLOCK}$`);
const ISO_WALL_TIME = new RegExp(`^${ISO_DAY}[T ]${ISO_CLOCK}$`);
const ISO_UTC_TIME = new RegExp(`^${ISO_DAY}[T ]${ISO_CLOCK}(?:Z|\\+00|\\+00:00)$`);

const NOT_A_DATE = {
  problem: 'is not a date. Write it like 2024-01-31, or set the field map’s date format (dateFormat).',
};
const SHORT_YEAR = { problem: 'has a two-digit year. Set the field map’s date format (dateFormat), such as dd/MM/yy.' };

function savedPattern(dateFormat: string | undefined): DatePattern | undefined {
  const pattern = dateFormat === undefined ? undefined : compileDatePattern(dateFormat);
  if (isProblem(pattern)) throw new RowgateError('invalid', `The date format “${dateFormat}” ${pattern.problem}`);
  return pattern;
}

function misfit(dateFormat: string | undefined): Problem {
  return { problem: `does not fit the date format ${dateFormat}. Correct it, or change the field map’s dateFormat.` };
}

/** The order in which alone a spelling is a day of the calendar. */
function demandedOrder(spelling: Spelling | null): DayOrder | undefined {
  if (!spelling || 'moment' in spelling) return undefined;
  const fitsDayFirst = dayExists(spelling.dayFirst);
  if (fitsDayFirst === dayExists(spelling.monthFirst)) return undefined;
  return fitsDayFirst ? 'dayFirst' : 'monthFirst';
}

/** Answers at once for ISO text that needs no arithmetic. */
function isoShortcut(type: DateType, timeZone: string): (text: string) => string | null {
  if (type.kind === 'date') return (text) => (CANONICAL_DAY.test(text) ? text : null);
  const wallTime = (text: string) =>
    text[10] === ' ' ? text.slice(0, 19) : `${text.slice(0, 10)} ${text.slice(11, 19)}`;
  if (!type.zoned) return (text) => (ISO_WALL_TIME.test(text) ? wallTime(text) : null);
  return (text) => {
    const isUtc = text.length === 19 ? timeZone === 'UTC' && ISO_WALL_TIME.test(text) : ISO_UTC_TIME.test(text);
    if (!isUtc) return null;
    return text.length === 22 && text[10] === ' ' ? text : `${wallTime(text)}+00`;
  };
}

export function createDateReader(type: DateType, format: ValueFormat, wholeColumn: WholeColumn): ValueReader {
  const zone = openTimeZone(format.timeZone);
  const pattern = savedPattern(format.dateFormat);
  // A pattern such as yyyy-dd-MM gives text that looks like ISO another meaning.
  const shortcut = /^[^dML]*[yYu][^ML]*d/.test(format.dateFormat ?? '') ? null : isoShortcut(type, format.timeZone);
  const vote = createColumnVote(wholeColumn, (text) => demandedOrder(parseSpelling(text)));
  let separator: string | undefined;

  /** Other spellings stay readable beside the pattern, so long as they do not contradict it. */
  function byPattern(text: string, saved: DatePattern): Moment | Problem {
    let moment = saved.hasDate ? saved.parse(text) : null;
    if (!moment) {
      const spelling = parseSpelling(text);
      if (spelling && 'moment' in spelling) moment = spelling.moment;
      else if (spelling && saved.order) moment = spelling[saved.order];
    }
    if (!moment || !dayExists(moment)) return misfit(format.dateFormat);
    const dropsTime = type.kind === 'date' && saved.hasTime && clockExists(moment.clock);
    return dropsTime ? { ...moment, clock: MIDNIGHT } : moment;
  }

  function byColumn(text: string): Moment | Problem {
    const spelling = parseSpelling(text);
    if (!spelling) return hasTwoDigitYear(text) ? SHORT_YEAR : NOT_A_DATE;
    if ('moment' in spelling) return spelling.moment;
    separator ??= spelling.separator;
    const demanded = demandedOrder(spelling);
    if (demanded) {
      vote.cast(demanded);
      return spelling[demanded];
    }
    const { dayFirst, monthFirst } = spelling;
    if (dayFirst.day === dayFirst.month || !dayExists(dayFirst)) return dayFirst;
    vote.ofWholeColumn();
    const order = vote.winner();
    if (order) return spelling[order];
    const choices = `${patternFor('dayFirst', spelling.separator)} or ${patternFor('monthFirst', spelling.separator)}`;
    return {
      problem: `could be ${dayInWords(dayFirst)} or ${dayInWords(monthFirst)}. Set the field map’s date format (dateFormat) to ${choices}.`,
    };
  }

  function byType(text: string): Moment | Problem {
    const spelling = parseSpelling(text);
    if (!spelling || !('moment' in spelling)) return NOT_A_DATE;
    return type.kind === 'date' && pattern?.hasTime ? { ...spelling.moment, clock: MIDNIGHT } : spelling.moment;
  }

  return {
    read(cell) {
      const text = typeof cell === 'string' ? cell : cell.text;
      const quick = shortcut?.(text);
      if (quick) return quick;
      if (text === 'infinity' || text === '-infinity') return text;
      const isTyped = typeof cell !== 'string' && cell.type === 'date';
      const moment = isTyped ? byType(text) : pattern ? byPattern(text, pattern) : byColumn(text);
      return isProblem(moment) ? moment : fitMoment(moment, type, zone);
    },
    settled() {
      const order = vote.winner();
      return order && separator ? { dateFormat: patternFor(order, separator) } : {};
    },
  };
}

function patternFor(order: DayOrder, separator: string): string {
  return (order === 'dayFirst' ? ['dd', 'MM', 'yyyy'] : ['MM', 'dd', 'yyyy']).join(separator);
}

export function createTimeReader(precision: number, dateFormat: string | undefined): ValueReader['read'] {
  const pattern = savedPattern(dateFormat);
  return (cell) => {
    const text = typeof cell === 'string' ? cell : cell.text;
    if (!pattern && CANONICAL_CLOCK.test(text)) return text;
    const clock = (pattern?.hasTime ? pattern.parse(text)?.clock : null) ?? parseClock(text);
    if (!clock)
      return pattern ? misfit(dateFormat) : { problem: 'is not a time of day. Write it like 14:30 or 2:30 PM.' };
    if (clock.offset !== null)
      return { problem: 'names a time zone, which a time field cannot hold. Remove the zone.' };
    return clockProblem(clock, precision) ?? printClock(clock);
  };
}
