import {
  type Clock,
  hourOfDay,
  MIDNIGHT,
  type Moment,
  monthNamed,
  OFFSET_SPELLING,
  offsetSeconds,
  WEEKDAY_SPELLING,
} from './calendar';

export type DayOrder = 'dayFirst' | 'monthFirst';

/** What a date's text says without a format: one moment, or one for each order of day and month. */
export type Spelling = { moment: Moment } | (Record<DayOrder, Moment> & { separator: string });

const LONGEST_DATE = 80;
const REST = '(?:(?:t|,?\\s+(?:at\\s+)?)(.+))?$';
const WEEKDAY = new RegExp(`^${WEEKDAY_SPELLING}\\.?,?\\s+`, 'i');
const YEAR_FIRST = new RegExp(`^(\\d{4})([-/.])(\\d\\d?|[a-z]{3,9})\\2(\\d\\d?)${REST}`, 'i');
const YEAR_LAST = new RegExp(`^(\\d\\d?)([-/.]|\\. )(\\d\\d?)\\2(\\d{4})${REST}`, 'i');
const COMPACT = /^([12]\d{3})(\d\d)(\d\d)(?:t(\d\d)(\d\d)(\d\d)?(.*))?$/i;
const DAY_THEN_NAME = new RegExp(
  `^(\\d\\d?)(?:st|nd|rd|th|\\.)?[-/\\s]*([a-z]{3,9})\\.?,?[-/\\s]*(\\d{4})${REST}`,
  'i',
);
const NAME_THEN_DAY = new RegExp(`^([a-z]{3,9})\\.?[-/\\s]*(\\d\\d?)(?:st|nd|rd|th)?[-/,\\s]+(\\d{4})${REST}`, 'i');
const CLOCK = new RegExp(
  `^(\\d\\d?)(?::(\\d\\d)(?::(\\d\\d)(?:[.,](\\d+))?)?)?\\s*([ap]\\.?m\\.?)?\\s*(${OFFSET_SPELLING})?$`,
  'i',
);

export function parseClock(text: string): Clock | null {
  const match = text.length > LONGEST_DATE ? null : CLOCK.exec(text);
  if (!match) return null;
  const [, hour, minute, second = '0', fraction = '', half, offset] = match;
  if (minute === undefined && !half) return null;
  return {
    hour: hourOfDay(Number(hour), half),
    minute: Number(minute ?? 0),
    second: Number(second),
    fraction,
    offset: offset ? offsetSeconds(offset) : null,
  };
}

function moment(year: string, month: string, day: string, time: string | undefined): Moment | null {
  const clock = time === undefined ? MIDNIGHT : parseClock(time);
  return clock && { year: Number(year), month: Number(month) || monthNamed(month), day: Number(day), clock };
}

function onlyReading(text: string): Moment | null {
  let match = YEAR_FIRST.exec(text);
  if (match) return moment(match[1], match[3], match[4], match[5]);
  match = DAY_THEN_NAME.exec(text);
  if (match) return moment(match[3], match[2], match[1], match[4]);
  match = NAME_THEN_DAY.exec(text);
  if (match) return moment(match[3], match[1], match[2], match[4]);
  match = COMPACT.exec(text);
  if (!match) return null;
  return moment(match[1], match[2], match[3], match[4] && `${match[4]}:${match[5]}:${match[6] ?? '00'}${match[7]}`);
}

export function parseSpelling(written: string): Spelling | null {
  if (written.length > LONGEST_DATE) return null;
  const text = written.replace(WEEKDAY, '');
  const match = YEAR_LAST.exec(text);
  if (!match) {
    const only = onlyReading(text);
    return only && { moment: only };
  }
  const dayFirst = moment(match[4], match[3], match[1], match[5]);
  if (!dayFirst) return null;
  return { dayFirst, monthFirst: { ...dayFirst, day: dayFirst.month, month: dayFirst.day }, separator: match[2] };
}

export function hasTwoDigitYear(text: string): boolean {
  return /^\d\d?[-/. ](?:\d\d?|[a-z]{3,9})[-/. ]\d\d(?!\d)/i.test(text);
}
