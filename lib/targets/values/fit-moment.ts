import type { ValueType } from '../types';
import {
  type Clock,
  clockExists,
  dayExists,
  isMidnight,
  type Moment,
  momentAt,
  printClock,
  printDay,
  SECONDS_PER_DAY,
  wallSeconds,
} from './calendar';
import { withoutTrailingZeros } from './decimal-text';
import type { TimeZone } from './time-zone';
import type { Problem } from './types';

export type DateType = Extract<ValueType, { kind: 'date' | 'datetime' }>;

const NO_SUCH_DAY = { problem: 'is not a day of the calendar. Check its day and month.' };

export function clockProblem(clock: Clock, precision: number): Problem | null {
  if (!clockExists(clock)) return { problem: 'is not a time of day. Check its hours, minutes and seconds.' };
  if (withoutTrailingZeros(clock.fraction).length <= precision) return null;
  return { problem: `has more decimals of a second than the ${precision} that the field holds. Round it.` };
}

/** Spells a moment for its field, or says why the field cannot hold it unchanged. */
export function fitMoment(moment: Moment, type: DateType, zone: TimeZone): string | Problem {
  const { clock } = moment;
  if (!dayExists(moment)) return NO_SUCH_DAY;
  if (type.kind === 'date') {
    if (isMidnight(clock)) return printDay(moment);
    return {
      problem:
        'has a time of day, which a date field cannot hold. To keep only the day, set a date format (dateFormat) that includes the time.',
    };
  }
  const seconds = clockProblem(clock, type.precision) ?? secondsToStore(moment, type.zoned, zone);
  if (typeof seconds !== 'number') return seconds;
  const stored = momentAt(seconds, clock.fraction);
  return dayExists(stored) ? `${printDay(stored)} ${printClock(stored.clock)}${type.zoned ? '+00' : ''}` : NO_SUCH_DAY;
}

/** A field with a zone stores UTC; one without stores what the clocks of the map's zone show. */
function secondsToStore(moment: Moment, zoned: boolean, zone: TimeZone): number | Problem {
  const wall = wallSeconds(moment);
  if (moment.clock.offset !== null) {
    const instant = wall - moment.clock.offset;
    return zoned ? instant : instant + zone.offsetAt(instant);
  }
  if (!zoned) return wall;
  const instants = zone.instantsAt(wall);
  // Of a time that the clocks showed twice, PostgreSQL and ServiceNow both take the second.
  if (instants.length) return Math.max(...instants);
  // Some zones skip midnight itself, and a bare date means the start of its day.
  if (isMidnight(moment.clock)) return wall - zone.offsetAt(wall - SECONDS_PER_DAY);
  return {
    problem: `never happened in ${zone.name}, where the clocks went forward. Correct it, or check the map’s timeZone.`,
  };
}
