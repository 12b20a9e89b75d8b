import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, StatusBadge } from '@/components/ui/badge';
import type { RowFlag, RowOutcome } from '@/lib/history/types';
import { FLAGS, REASONS } from './wording';

export function FlagBadge({ flag }: { flag: RowFlag }): ReactNode {
  return (
    <Badge tone="accent" title={FLAGS[flag].meaning}>
      <Flag />
      {FLAGS[flag].label}
    </Badge>
  );
}

/** A row's state, with its reason and flags in plain words. A row without an outcome is pending. */
export function OutcomeBadge({
  outcome,
}: {
  outcome?: Pick<RowOutcome, 'state' | 'reason' | 'flags'> | null;
}): ReactNode {
  if (!outcome) return <StatusBadge status="pending" />;
  const { state, reason, flags } = outcome;
  return (
    <span className="inline-flex items-center gap-1.5 whitespace-nowrap align-middle">
      <StatusBadge status={state} />
      {reason && (
        <span title={REASONS[reason].meaning} className="text-muted text-xs">
          {REASONS[reason].label}
        </span>
      )}
      {flags.map((flag) => (
        <FlagBadge key={flag} flag={flag} />
      ))}
    </span>
  );
}
