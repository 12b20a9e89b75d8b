import { offsetSeconds, SECONDS_PER_DAY } from './calendar';

export interface TimeZone {
  name: string;
  /** Seconds ahead of UTC at an instant. */
  offsetAt(instant: number): number;
  /** The instants at which the zone's clocks show this time: none in a gap, two where they were put back. */
  instantsAt(wall: number): number[];
}

function offsetFormat(timeZone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
}

export function isTimeZone(name: string): boolean {
  // Spares most commands the time that loading the time zone data takes.
  if (name === 'UTC') return true;
  try {
    offsetFormat(name);
    return true;
  } catch {
    return false;
  }
}

export function openTimeZone(name: string): TimeZone {
  if (name === 'UTC') return { name, offsetAt: () => 0, instantsAt: (wall) => [wall] };
  const format = offsetFormat(name);
  const lookUp = (instant: number) => offsetSeconds(format.format(instant * 1000));
  // Intl takes microseconds a call, so it is asked once for each day, and again only on a day of change.
  const offsetByDay = new Map<number, number>();
  function atStartOf(day: number): number {
    let offset = offsetByDay.get(day);
    if (offset === undefined) {
      offset = lookUp(day * SECONDS_PER_DAY);
      offsetByDay.set(day, offset);
    }
    return offset;
  }
  function offsetAt(instant: number): number {
    const day = Math.floor(instant / SECONDS_PER_DAY);
    const offset = atStartOf(day);
    return offset === atStartOf(day + 1) ? offset : lookUp(instant);
  }
  function instantsAt(wall: number): number[] {
    const before = offsetAt(wall - SECONDS_PER_DAY);
    const after = offsetAt(wall + SECONDS_PER_DAY);
    if (before === after) return [wall - before];
    return [before, after].filter((offset) => offsetAt(wall - offset) === offset).map((offset) => wall - offset);
  }
  return { name, offsetAt, instantsAt };
}
