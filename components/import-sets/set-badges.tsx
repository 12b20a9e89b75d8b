import type { ReactNode } from 'react';
import { Badge, StatusBadge } from '@/components/ui/badge';
import type { ImportSetSummary } from '@/lib/staging/list-sources';

export function SetBadges({ set }: { set: Pick<ImportSetSummary, 'state' | 'isTest' | 'message'> }): ReactNode {
  return (
    <span title={set.message ?? undefined} className="inline-flex items-center gap-1.5 align-middle">
      <StatusBadge status={set.state} />
      {set.isTest && <Badge>Test load</Badge>}
    </span>
  );
}
