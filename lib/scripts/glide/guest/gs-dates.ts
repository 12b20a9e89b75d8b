import { fromLocal, GlideDate, GlideDateTime } from './glide-date-time';
import { DAY } from './glide-duration';

const ago = (unit: number) => (count: unknown) => new GlideDateTime(Date.now() - Number(count) * unit).getValue();

function edgeOfDay(daysAgo: unknown, atEnd: boolean): string {
  const midnight = new GlideDate().getNumericValue() - Number(daysAgo) * DAY;
  return new GlideDateTime(fromLocal(atEnd ? midnight + DAY - 1000 : midnight)).getValue();
}

/** `now` and `nowDateTime` are in the map's time zone. The others are in UTC, ready for a query. */
export const GS_DATES = {
  now: () => new GlideDate().getValue(),
  nowDateTime: () => new GlideDateTime().getDisplayValue(),
  nowNoTZ: () => new GlideDateTime().getValue(),
  secondsAgo: ago(1000),
  minutesAgo: ago(60_000),
  hoursAgo: ago(3_600_000),
  daysAgo: ago(DAY),
  daysAgoStart: (days: unknown) => edgeOfDay(days, false),
  daysAgoEnd: (days: unknown) => edgeOfDay(days, true),
  beginningOfToday: () => edgeOfDay(0, false),
  endOfToday: () => edgeOfDay(0, true),
  beginningOfYesterday: () => edgeOfDay(1, false),
  endOfYesterday: () => edgeOfDay(1, true),
};
