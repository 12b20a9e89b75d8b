import type { ReactNode } from 'react';
import { Badge, Dot } from '@/components/ui/badge';
import type { Tone } from '@/components/ui/tones';
import { ALERT_TITLES } from '@/lib/alerts/types';
import type { ListedFiring } from '@/lib/schedules/list-firings';
import type { FiringStatus } from '@/lib/schedules/types';

const LOOKS: Record<FiringStatus | 'behind', [label: string, tone: Tone]> = {
  queued: ['Queued', 'neutral'],
  behind: ['Waiting', 'warning'],
  running: ['Running', 'accent'],
  late: ['File late', 'warning'],
  held: ['Held', 'warning'],
  succeeded: ['Succeeded', 'success'],
  failed: ['Failed', 'danger'],
  discarded: ['Discarded', 'neutral'],
  skipped: ['Skipped', 'neutral'],
};

export function FiringBadge({ firing: { status, problem, heldRunId } }: { firing: ListedFiring }): ReactNode {
  const [label, tone] = LOOKS[heldRunId ? 'behind' : status];
  return (
    <Badge tone={tone}>
      <Dot tone={tone} pulse={status === 'running'} />
      {problem ? ALERT_TITLES[problem] : label}
    </Badge>
  );
}
