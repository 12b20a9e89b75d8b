import { createValueReader } from '@/lib/targets/values/reader';
import { isProblem, type ValueReader } from '@/lib/targets/values/types';

const MOST_FORMATS = 100;
const MOMENT = { kind: 'datetime', zoned: true, precision: 6 } as const;

/** Reads times for GlideDateTime as field maps read them. Answers milliseconds since 1970, or what is wrong. */
export function momentReader(): (text: string, format: string | null, timeZone: string) => number | string {
  const readers = new Map<string, ValueReader>();
  return (text, format, timeZone) => {
    const key = `${timeZone} ${format}`;
    const reader =
      readers.get(key) ??
      createValueReader(MOMENT, { timeZone, dateFormat: format ?? 'yyyy-MM-dd HH:mm:ss' }, () => []);
    if (readers.size < MOST_FORMATS) readers.set(key, reader);
    const stored = reader.read(text);
    const instant = isProblem(stored) ? Number.NaN : Date.parse(`${stored.replace(' ', 'T')}:00`);
    return Number.isNaN(instant) ? `“${text}” is not a time like ${format ?? '2024-01-31 14:30:00'}.` : instant;
  };
}
