import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { StatusBadge } from '@/components/ui/badge';
import { formatDuration, formatNumber } from '@/components/ui/format';
import { Progress, StateBar } from '@/components/ui/progress';
import { Time } from '@/components/ui/time';
import { STATUSES, TONE_CLASSES } from '@/components/ui/tones';
import type { RunSummary } from '@/lib/history/list-runs';
import { isUnfinished } from '@/lib/history/run-status';
import { ROW_STATES } from '@/lib/history/types';
import { importSetNumber } from '@/lib/staging/types';

export const runHref = (run: { id: number }): string => `/runs/${run.id}`;

export const compareHref = (run: { id: number }, other?: { id: number }): string =>
  `${runHref(run)}/compare${other ? `?with=${other.id}` : ''}`;

/** Every row goes through every map. */
export const totalRows = (run: RunSummary): number => run.rowCount * run.steps.length;

export function runDuration({ startedAt, finishedAt }: RunSummary): string | null {
  return startedAt && finishedAt && formatDuration(finishedAt.getTime() - startedAt.getTime());
}

function Outcomes({ run }: { run: RunSummary }): ReactNode {
  if (isUnfinished(run))
    return <Progress label={`Run ${run.id}`} value={run.progress} max={totalRows(run)} className="w-20" />;
  if (run.status === 'failed' || run.status === 'cancelled') {
    return (
      <span className="text-muted" title={run.message ?? undefined}>
        {run.message ?? 'Nothing was applied'}
      </span>
    );
  }
  return (
    <span className="flex items-center gap-2.5 text-xs tabular-nums">
      <StateBar counts={run.counts} className="w-20 shrink-0" />
      {[...ROW_STATES, 'missing' as const]
        .filter((state) => run.counts[state] > 0)
        .map((state) => (
          <span key={state} className={TONE_CLASSES[STATUSES[state].tone].text}>
            {formatNumber(run.counts[state])} {state === 'error' ? 'in error' : state}
          </span>
        ))}
    </span>
  );
}

export const RUN_COLUMNS: DataColumn<RunSummary>[] = [
  { id: 'run', header: 'Run', cell: (run) => `Run ${run.id}` },
  {
    id: 'status',
    header: 'Status',
    cell: (run) => (
      <>
        <StatusBadge status={run.status} />
        {run.approvedAsRunId && <span className="ml-1.5 text-muted text-xs">approved</span>}
      </>
    ),
  },
  { id: 'source', header: 'Source', cell: (run) => run.source?.name ?? run.fileName },
  {
    id: 'set',
    header: 'Import set',
    mono: true,
    hidden: true,
    cell: (run) => run.importSetId && importSetNumber(run.importSetId),
  },
  { id: 'file', header: 'File', hidden: true, cell: (run) => run.fileName },
  {
    id: 'maps',
    header: 'Maps',
    cell: (run) =>
      run.steps
        .map((step) => (run.origin === 'repair' ? step.mapName : `${step.mapName} v${step.mapVersion}`))
        .join(', '),
  },
  { id: 'outcomes', header: 'Rows', className: 'max-w-lg!', cell: (run) => <Outcomes run={run} /> },
  { id: 'by', header: 'Started by', hidden: true, cell: (run) => run.startedBy },
  { id: 'started', header: 'Started', cell: (run) => <Time value={run.createdAt} /> },
  { id: 'took', header: 'Took', align: 'right', cell: runDuration },
];
