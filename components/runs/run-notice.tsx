import type { ReactNode } from 'react';
import { Findings } from '@/components/guards/findings';
import { GuardedFigures, HeldNotice } from '@/components/guards/held-notice';
import { formatCount, formatNumber } from '@/components/ui/format';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { Progress } from '@/components/ui/progress';
import type { RunSummary } from '@/lib/history/list-runs';
import { totalRows } from './run-columns';

const LONG_WAIT_MS = 10_000;

function activityOf(run: RunSummary): string {
  if (run.status === 'queued') {
    return Date.now() - run.createdAt.getTime() < LONG_WAIT_MS
      ? 'Waiting for a worker'
      : 'Still waiting. Another run has the same table, or no worker is running.';
  }
  if (run.progress === 0) return 'Getting ready';
  if (run.progress >= totalRows(run)) return 'Linking references and checking the guards';
  return `Running ${run.steps[Math.floor(run.progress / run.rowCount)].mapName}`;
}

function LiveProgress({ run }: { run: RunSummary }): ReactNode {
  return (
    <Panel>
      <div className="mb-2 flex justify-between gap-4">
        <span role="status" className="font-medium">
          {activityOf(run)}
        </span>
        <span className="text-muted tabular-nums">
          {formatNumber(run.progress)} of {formatCount(totalRows(run), 'row')}
        </span>
      </div>
      <Progress label="Rows done" value={run.progress || undefined} max={totalRows(run)} />
      <p className="mt-2 text-muted text-xs">
        {run.dryRun ? 'A dry run changes nothing.' : 'Nothing is applied until every row is done.'} You can close this
        page.
      </p>
    </Panel>
  );
}

/** Where the run stands, and whether the rows below it were applied. */
export function RunNotice({ run, canManage }: { run: RunSummary; canManage: boolean }): ReactNode {
  switch (run.status) {
    case 'queued':
    case 'running':
      return <LiveProgress run={run} />;
    case 'held':
      return <HeldNotice run={run} canManage={canManage} />;
    case 'discarded':
      return (
        <Notice tone="neutral" title={run.message}>
          <Findings findings={run.guards} />
        </Notice>
      );
    case 'dry_run':
      return run.guards.length ? (
        <div className="flex flex-col gap-2.5">
          <Notice tone="warning" title="A dry run: nothing was changed. A real run would be held.">
            <Findings findings={run.guards} />
          </Notice>
          <GuardedFigures run={run} />
        </div>
      ) : (
        <Notice>This was a dry run, so nothing was changed. The rows below show what a run would do.</Notice>
      );
    case 'failed':
      return (
        <Notice tone="danger" title="The run failed. Nothing was applied.">
          <p className="whitespace-pre-line">{run.message}</p>
        </Notice>
      );
    case 'cancelled':
      return <Notice tone="neutral">The run was cancelled. Nothing was applied.</Notice>;
    case 'committed':
      if (run.retryId !== null && run.message) return <Notice tone="warning">{run.message}</Notice>;
      return (
        run.guards.length > 0 && (
          <Notice tone="neutral" title={`${run.startedBy} approved this run in spite of its guards.`}>
            <Findings findings={run.guards} />
          </Notice>
        )
      );
  }
}
