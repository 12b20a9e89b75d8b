import Link from 'next/link';
import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { OutcomeBadge } from '@/components/runs/outcome-badge';
import { runHref } from '@/components/runs/run-columns';
import { StatusBadge } from '@/components/ui/badge';
import { DrawerSection } from '@/components/ui/drawer';
import { Time } from '@/components/ui/time';
import { STATUSES } from '@/components/ui/tones';
import type { RunRowStates } from '@/lib/staging/row-states';
import type { StagedRow } from '@/lib/staging/types';

const rowInRunHref = (run: RunRowStates, row: number) => `${runHref(run)}?row=${row}`;

/** A table column for a run, with a state for each of its maps. */
export function runColumn(run: RunRowStates): DataColumn<StagedRow> {
  return {
    id: `run-${run.id}`,
    header: `Run ${run.id}${run.status === 'committed' ? '' : ` (${STATUSES[run.status].label.toLowerCase()})`}`,
    className: 'w-px',
    cell: ({ row }) => (
      <span className="flex gap-1">
        {run.steps.map(({ mapName, states }) => (
          <span key={mapName} title={[mapName, states[row]?.message].filter(Boolean).join(': ')}>
            <StatusBadge status={states[row]?.state ?? 'pending'} />
          </span>
        ))}
      </span>
    ),
  };
}

export function RowRuns({ row, runs }: { row: number; runs: RunRowStates[] }): ReactNode {
  if (!runs.length) return null;
  return (
    <DrawerSection title="In each run">
      <ul className="divide-y rounded-lg border">
        {runs.map((run) => (
          <li key={run.id} className="space-y-1.5 px-3 py-2">
            <p className="flex items-center gap-2">
              <Link href={rowInRunHref(run, row)} prefetch={false} className="link font-medium">
                Run {run.id}
              </Link>
              <span className="text-muted text-xs">
                {STATUSES[run.status].label}, <Time value={run.createdAt} />
                {['held', 'discarded', 'failed', 'cancelled', 'dry_run'].includes(run.status) &&
                  '. Nothing was applied.'}
              </span>
            </p>
            {run.steps.map(({ mapName, states }) => (
              <div key={mapName}>
                <p className="flex flex-wrap items-center justify-between gap-x-3">
                  <span className="truncate">{mapName}</span>
                  <OutcomeBadge outcome={states[row]} />
                </p>
                <p className="wrap-anywhere text-muted text-xs">{states[row]?.message}</p>
              </div>
            ))}
          </li>
        ))}
      </ul>
    </DrawerSection>
  );
}
