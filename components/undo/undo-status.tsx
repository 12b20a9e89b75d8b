import Link from 'next/link';
import type { ReactNode } from 'react';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { formatCount } from '@/components/ui/format';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { Progress } from '@/components/ui/progress';
import { Time } from '@/components/ui/time';
import type { Run } from '@/db/schema/runs';
import type { Undo } from '@/db/schema/undo';
import { findUndo } from '@/lib/history/undo/read-undo';
import { undoCounts } from '@/lib/history/undo/types';

function Undone({ undo, actions }: { undo: Undo; actions?: ReactNode }): ReactNode {
  const { reverted, conflicts } = undoCounts(undo.tables);
  return (
    <Notice
      tone={conflicts ? 'warning' : 'success'}
      actions={actions}
      title={
        <>
          {undo.startedBy} undid this run <Time value={undo.finishedAt ?? undo.createdAt} />.
        </>
      }
    >
      {formatCount(reverted, 'record was', 'records were')} reverted
      {conflicts > 0 && `, and ${formatCount(conflicts, 'conflict was', 'conflicts were')} left alone`}.
    </Notice>
  );
}

/** Where the undo of a run stands. `obstacle` says why the run cannot be undone. */
export function UndoStatus({ undo, obstacle }: { undo?: Undo; obstacle: string | null }): ReactNode {
  if (undo && !undo.finishedAt) {
    return (
      <Panel>
        <AutoRefresh active everyMs={500} />
        <p role="status" className="mb-2 font-medium">
          {undo.message ?? 'Waiting for a worker'}
        </p>
        <Progress label={undo.preview ? 'Previewing' : 'Undoing'} />
        <p className="mt-2 text-muted text-xs">
          {undo.preview ? 'A preview changes nothing.' : 'Nothing is changed until every record is done.'} You can close
          this page.
        </p>
      </Panel>
    );
  }
  if (undo?.status === 'done' && !undo.preview) return <Undone undo={undo} />;
  if (obstacle) return <Notice tone="neutral">{obstacle}</Notice>;
  if (!undo)
    return (
      <Notice>A preview shows what an undo would revert, and what it would leave alone. An admin can start one.</Notice>
    );
  if (undo.status === 'failed') {
    return (
      <Notice tone="danger" title={`The ${undo.preview ? 'preview' : 'undo'} failed. Nothing was changed.`}>
        {undo.message}
      </Notice>
    );
  }
  return (
    <Notice title="This is a preview. Nothing has been changed.">
      The undo was tried <Time value={undo.finishedAt ?? undo.createdAt} /> and rolled back.
    </Notice>
  );
}

/** For the run's own page: an undo that is done, under way or failed, and whether its history is gone. */
export async function RunUndoNotice({ run }: { run: Run }): Promise<ReactNode> {
  const undo = await findUndo(run.id);
  const link = (
    <Link className="link" href={`/runs/${run.id}/undo`}>
      See the undo
    </Link>
  );
  return (
    <>
      {undo?.preview === false &&
        (undo.status === 'done' ? (
          <Undone undo={undo} actions={link} />
        ) : (
          <Notice tone={undo.finishedAt ? 'danger' : 'info'} actions={link}>
            <AutoRefresh active={!undo.finishedAt} />
            {undo.finishedAt
              ? 'An undo of this run failed, and changed nothing.'
              : `${undo.startedBy} is undoing this run.`}
          </Notice>
        ))}
      {run.historyDeletedAt && (
        <Notice tone="neutral">
          This run’s rows and changes were cleaned up <Time value={run.historyDeletedAt} />. Only its counts are kept
          {run.status === 'committed' && ', so it can no longer be undone'}.
        </Notice>
      )}
    </>
  );
}
