import Link from 'next/link';
import type { ReactNode } from 'react';
import { formatCount, formatNumber } from '@/components/ui/format';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { Progress } from '@/components/ui/progress';
import type { RunSummary } from '@/lib/history/list-runs';
import { runHref, totalRows } from './run-columns';
import { ApproveRunButton } from './run-controls';

const LONG_WAIT_MS = 10_000;

function Guards({ run }: { run: RunSummary }): ReactNode {
  return (
    <ul className="space-y-0.5">
      {run.guards.map(({ name, step, message }) => (
        <li key={`${step} ${name}`}>{run.steps.length > 1 ? `${run.steps[step].mapName}: ${message}` : message}</li>
      ))}
    </ul>
  );
}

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

function Held({ run, canManage }: { run: RunSummary; canManage: boolean }): ReactNode {
  const approval = run.approvedAsRunId ? (
    <Link className="link" href={runHref({ id: run.approvedAsRunId })}>
      Approved, as run {run.approvedAsRunId}
    </Link>
  ) : canManage && run.importSetId ? (
    <ApproveRunButton runId={run.id}>
      <Notice tone="warning">
        <Guards run={run} />
      </Notice>
    </ApproveRunButton>
  ) : (
    run.importSetId && <span className="text-ink">An admin can approve it.</span>
  );
  return (
    <Notice tone="warning" title="A guard held this run. Nothing was applied." actions={approval}>
      <Guards run={run} />
    </Notice>
  );
}

/** Where the run stands, and whether the rows below it were applied. */
export function RunNotice({ run, canManage }: { run: RunSummary; canManage: boolean }): ReactNode {
  switch (run.status) {
    case 'queued':
    case 'running':
      return <LiveProgress run={run} />;
    case 'held':
      return <Held run={run} canManage={canManage} />;
    case 'dry_run':
      return run.guards.length ? (
        <Notice tone="warning" title="A dry run: nothing was changed. A real run would be held.">
          <Guards run={run} />
        </Notice>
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
      return (
        run.guards.length > 0 && (
          <Notice tone="neutral" title={`${run.startedBy} approved this run in spite of its guards.`}>
            <Guards run={run} />
          </Notice>
        )
      );
  }
}
