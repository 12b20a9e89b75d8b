import { RowgateError } from '@/lib/errors';

const UNITS = { seconds: 1000, minutes: 60_000, hours: 3_600_000, days: 86_400_000 };
const DAYS_AGO: Record<string, number> = { Yesterday: 1, Today: 0, Tomorrow: -1 };

function ago(milliseconds: number): string {
  return new Date(Date.now() - milliseconds).toISOString().slice(0, 19).replace('T', ' ');
}

function edgeOfDay(day: string, atEnd: boolean): string {
  return `${day.slice(0, 10)} ${atEnd ? '23:59:59.999999' : '00:00:00'}`;
}

/** ServiceNow's filters write dates as calls, such as `javascript:gs.daysAgo(7)`. No code is run; days are UTC's. */
export function resolveDateCall(value: string): string {
  if (!value.startsWith('javascript:')) return value;
  const call = value.slice('javascript:'.length).replace(/[\s'";]/g, '');
  if (call === 'gs.nowDateTime()') return ago(0);

  const generated = /^gs\.dateGenerate\(([\d-]+),(start|end|[\d:]+)\)$/.exec(call);
  if (generated) {
    const [, day, time] = generated;
    return time.includes(':') ? `${day} ${time}` : edgeOfDay(day, time === 'end');
  }
  const named = /^gs\.(beginning|end)Of(Yesterday|Today|Tomorrow)\(\)$/.exec(call);
  if (named) return edgeOfDay(ago(DAYS_AGO[named[2]] * UNITS.days), named[1] === 'end');

  const day = /^gs\.daysAgo(Start|End)\((-?\d{1,5})\)$/.exec(call);
  if (day) return edgeOfDay(ago(Number(day[2]) * UNITS.days), day[1] === 'End');

  const past = /^gs\.(seconds|minutes|hours|days)Ago\((-?\d{1,5})\)$/.exec(call);
  if (past) return ago(Number(past[2]) * UNITS[past[1] as keyof typeof UNITS]);

  throw new RowgateError('invalid', `Rowgate cannot work out "${value}" in a query. Give the date itself.`);
}
