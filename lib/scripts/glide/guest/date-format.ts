const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

const padded = (value: number, width: number) => String(value).padStart(width, '0');
const worded = (word: string, width: number) => (width > 3 ? word : word.slice(0, 3));

const PARTS: Record<string, (date: Date, width: number) => string> = {
  y: (date, width) => padded(width === 2 ? date.getUTCFullYear() % 100 : date.getUTCFullYear(), width),
  M: (date, width) => (width > 2 ? worded(MONTHS[date.getUTCMonth()], width) : padded(date.getUTCMonth() + 1, width)),
  d: (date, width) => padded(date.getUTCDate(), width),
  E: (date, width) => worded(WEEKDAYS[date.getUTCDay()], width),
  H: (date, width) => padded(date.getUTCHours(), width),
  h: (date, width) => padded(date.getUTCHours() % 12 || 12, width),
  m: (date, width) => padded(date.getUTCMinutes(), width),
  s: (date, width) => padded(date.getUTCSeconds(), width),
  S: (date, width) => padded(date.getUTCMilliseconds(), width),
  a: (date) => (date.getUTCHours() < 12 ? 'AM' : 'PM'),
};

/** Prints an instant, in UTC, by a Java pattern such as `dd MMM yyyy`. */
export function formatInstant(instant: number, pattern: string): string {
  const date = new Date(instant);
  return pattern.replace(/'([^']*)'|([a-zA-Z])\2*/g, (token, quoted?: string, letter = '') => {
    if (quoted !== undefined) return quoted || "'";
    if (!Object.hasOwn(PARTS, letter))
      throw new Error(`The date format "${pattern}" has the unknown letter ${letter}.`);
    return PARTS[letter](date, token.length);
  });
}
