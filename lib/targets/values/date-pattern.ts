import { hourOfDay, type Moment, monthNamed, OFFSET_SPELLING, offsetSeconds, WEEKDAY_SPELLING } from './calendar';
import type { DayOrder } from './date-spellings';
import type { Problem } from './types';

/** A Java-style pattern such as `dd/MM/yyyy HH:mm`, ready to read text. */
export interface DatePattern {
  hasDate: boolean;
  hasTime: boolean;
  /** Where the pattern ends in the year, which of day and month comes first. */
  order: DayOrder | undefined;
  /** Null where the text has another shape. The moment may not exist. */
  parse(text: string): Moment | null;
}

type Part = 'year' | 'month' | 'day' | 'hour' | 'minute' | 'second' | 'fraction' | 'half' | 'offset' | 'weekday';

const PART_BY_LETTER: Record<string, Part | undefined> = {
  y: 'year',
  Y: 'year',
  u: 'year',
  M: 'month',
  L: 'month',
  d: 'day',
  H: 'hour',
  h: 'hour',
  m: 'minute',
  s: 'second',
  S: 'fraction',
  a: 'half',
  X: 'offset',
  x: 'offset',
  Z: 'offset',
  z: 'offset',
  E: 'weekday',
};
const TOKEN = /'(?:[^']|'')*'|([a-zA-Z])\1*|\s+|./gs;
const LONGEST_TEXT = 100;
/** Two-digit years are 1950 to 2049, whenever the import runs. */
const FIRST_SHORT_YEAR = 1950;

function spellingOf(part: Part, width: number, touchesDigits: boolean): string {
  if (part === 'year') return width === 2 ? (touchesDigits ? '\\d\\d' : '\\d{4}|\\d\\d') : '\\d{4}';
  if (part === 'month' && width > 2) return '[a-z]{3,9}';
  if (part === 'fraction') return '\\d{1,9}';
  if (part === 'half') return '[ap]\\.?m\\.?';
  if (part === 'offset') return OFFSET_SPELLING;
  if (part === 'weekday') return WEEKDAY_SPELLING;
  return touchesDigits || (width > 1 && (part === 'minute' || part === 'second')) ? '\\d\\d' : '\\d\\d?';
}

function literalSpelling(token: string): string {
  if (/^\s/.test(token)) return '\\s+';
  const text = token === "''" ? "'" : token.replace(/^'(.*)'$/s, '$1').replaceAll("''", "'");
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

const isNumeric = (token: string | undefined) => /^(?:[yYudHhmsS]+|[ML]{1,2})$/.test(token ?? '');

export function compileDatePattern(pattern: string): DatePattern | Problem {
  const tokens = pattern.trim().match(TOKEN) ?? [];
  const parts: Part[] = [];
  let source = '';
  for (const [index, token] of tokens.entries()) {
    if (token === "'") return { problem: 'has a quote that never closes.' };
    if (!/^[a-z]/i.test(token)) {
      source += literalSpelling(token);
      continue;
    }
    const part = PART_BY_LETTER[token[0]];
    if (!part) {
      return {
        problem: `has the unknown letter ${token[0]}. Use yyyy, MM, dd, HH, mm and ss, and put other text in 'quotes'.`,
      };
    }
    if (parts.includes(part)) return { problem: `has the ${part} twice. MM is the month and mm the minute.` };
    parts.push(part);
    source += `(?<${part}>${spellingOf(part, token.length, isNumeric(tokens[index - 1]) || isNumeric(tokens[index + 1]))})`;
  }
  const [year, month, day] = (['year', 'month', 'day'] as const).map((part) => parts.indexOf(part));
  const hasDate = Math.max(year, month, day) >= 0;
  const hasTime = parts.includes('hour');
  if (hasDate ? year < 0 || month < 0 : !hasTime) {
    return { problem: 'needs a year (yyyy) and a month (MM), or an hour (HH). MM is the month and mm the minute.' };
  }
  const shape = new RegExp(`^${source}$`, 'i');
  const endsInYear = day >= 0 && year > Math.max(month, day);
  // Under 'Z' in quotes, as ISO patterns are often written, the text still says UTC.
  const defaultOffset = tokens.at(-1) === "'Z'" ? 0 : null;
  return {
    hasDate,
    hasTime,
    order: endsInYear ? (day < month ? 'dayFirst' : 'monthFirst') : undefined,
    parse(text) {
      const found = text.length > LONGEST_TEXT ? undefined : shape.exec(text)?.groups;
      return found ? momentOf(found, defaultOffset) : null;
    },
  };
}

function momentOf(found: Partial<Record<Part, string>>, defaultOffset: number | null): Moment {
  const { year = '1970', month = '1', day = '1', hour = '0', minute = '0', second = '0', fraction = '' } = found;
  return {
    year: year.length === 2 ? FIRST_SHORT_YEAR + ((Number(year) + 100 - (FIRST_SHORT_YEAR % 100)) % 100) : Number(year),
    month: Number(month) || monthNamed(month),
    day: Number(day),
    clock: {
      hour: hourOfDay(Number(hour), found.half),
      minute: Number(minute),
      second: Number(second),
      fraction,
      offset: found.offset ? offsetSeconds(found.offset) : defaultOffset,
    },
  };
}
