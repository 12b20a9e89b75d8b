import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Time } from '@/components/ui/time';
import type { Schedule } from '@/db/schema/schedules';
import { nextRuns } from '@/lib/schedules/timing';
import { OVERDUE_MS } from '@/lib/schedules/types';
import { formatZoned } from './zoned-time';

export function NextRun({ schedule: { paused, nextRunAt } }: { schedule: Schedule }): ReactNode {
  if (paused) return <Badge>Paused</Badge>;
  if (!nextRunAt) return <span className="text-muted">After its parent</span>;
  if (Date.now() - nextRunAt.getTime() > OVERDUE_MS) return <Badge tone="danger">Overdue: no worker is running</Badge>;
  return <Time value={nextRunAt} />;
}

export function NextRuns({
  schedule,
  count,
}: {
  schedule: Pick<Schedule, 'timing' | 'timeZone'>;
  count: number;
}): ReactNode {
  return (
    <ul aria-label="Next runs" className="flex flex-wrap gap-1">
      {nextRuns(schedule, new Date(), count).map((date) => (
        <li key={date.getTime()}>
          <Badge className="tabular-nums">{formatZoned(date, schedule.timeZone)}</Badge>
        </li>
      ))}
    </ul>
  );
}
