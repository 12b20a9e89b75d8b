import type { ReactNode } from 'react';
import { Badge, Dot } from '@/components/ui/badge';
import type { Relay } from '@/lib/relays/relays';

export function RelayHealth({ relay: { isUp, lastSeenAt } }: { relay: Relay }): ReactNode {
  const tone = isUp ? 'success' : lastSeenAt ? 'danger' : 'warning';
  return (
    <Badge tone={tone}>
      <Dot tone={tone} />
      {isUp ? 'Up' : lastSeenAt ? 'Down' : 'Not started'}
    </Badge>
  );
}
