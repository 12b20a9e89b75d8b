import Link from 'next/link';
import type { ReactNode } from 'react';
import { runHref } from '@/components/runs/run-columns';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { StatusBadge } from '@/components/ui/badge';
import { formatCount, formatNumber } from '@/components/ui/format';
import { Time } from '@/components/ui/time';
import type { Run } from '@/db/schema/runs';
import { isUnfinished } from '@/lib/history/run-status';

function resultOf({ status, counts: { inserted, updated, ignored, skipped, error }, message }: Run): string {
  const states = { inserted, updated, ignored, 'still to review': skipped + error };
  const done = Object.entries(states).flatMap(([state, count]) => (count ? `${formatNumber(count)} ${state}` : []));
  const applied = status === 'committed' && done.length > 0 && `${done.join(', ')}.`;
  return [applied, message, status === 'held' && 'An admin can approve it.'].filter(Boolean).join(' ');
}

/** Follows retries to their end, refreshing the page meanwhile. */
export function RecentRetries({ retries }: { retries: Run[] }): ReactNode {
  if (!retries.length) return null;
  return (
    <section aria-label="Recent retries" aria-live="polite" className="divide-y rounded-lg border bg-surface">
      <AutoRefresh active={retries.some(isUnfinished)} everyMs={700} />
      {retries.map((run) => (
        <p key={run.id} className="flex flex-wrap items-center gap-x-3 gap-y-1 px-3 py-2">
          <StatusBadge status={run.status} />
          <Link href={runHref(run)} prefetch={false} className="link font-medium">
            Retry of {formatCount(run.rowCount, 'row')}
          </Link>
          <span className="wrap-anywhere min-w-0 flex-1 basis-48">{resultOf(run)}</span>
          <span className="text-muted text-xs">
            {run.startedBy}, <Time value={run.createdAt} />
          </span>
        </p>
      ))}
    </section>
  );
}
