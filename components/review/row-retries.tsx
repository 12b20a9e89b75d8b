import Link from 'next/link';
import type { ReactNode } from 'react';
import { ChangeDiff } from '@/components/runs/change-diff';
import { OutcomeBadge } from '@/components/runs/outcome-badge';
import { runHref } from '@/components/runs/run-columns';
import { Badge, StatusBadge } from '@/components/ui/badge';
import { DrawerSection } from '@/components/ui/drawer';
import { Time } from '@/components/ui/time';
import type { RowRetry } from '@/lib/review/list-retries';

function Result({ retry: { status, outcome } }: { retry: RowRetry }): ReactNode {
  if (status !== 'committed') return <StatusBadge status={status} />;
  return outcome ? <OutcomeBadge outcome={outcome} /> : <Badge>Left out</Badge>;
}

/** A row's retries, with each corrected cell beside the file's own value. */
export function RowRetries({ row, retries }: { row: number; retries: RowRetry[] }): ReactNode {
  if (!retries.length) return null;
  return (
    <DrawerSection title="Fixes and retries">
      <ul className="divide-y rounded-lg border">
        {retries.map((retry) => (
          <li key={retry.id} className="space-y-1.5 px-3 py-2">
            <p className="flex flex-wrap items-center gap-2">
              <Link href={`${runHref(retry)}?row=${row}`} prefetch={false} className="link font-medium">
                Run {retry.id}
              </Link>
              <span className="flex-1 text-muted text-xs">
                {retry.startedBy}, <Time value={retry.createdAt} />
              </span>
              <Result retry={retry} />
            </p>
            {retry.fixes.length ? (
              <ChangeDiff
                diffs={retry.fixes.map(({ field, before, after }) => ({
                  field,
                  before: { text: before },
                  after: { text: after },
                }))}
              />
            ) : (
              <p className="text-muted text-xs">Retried as staged.</p>
            )}
          </li>
        ))}
      </ul>
    </DrawerSection>
  );
}
