import Link from 'next/link';
import type { ReactNode } from 'react';
import { StatusBadge } from '@/components/ui/badge';
import { PageHeader } from '@/components/ui/page';
import { Time } from '@/components/ui/time';
import { UndoButton } from '@/components/undo/undo-button';
import type { RunSummary } from '@/lib/history/list-runs';
import { isUnfinished } from '@/lib/history/run-status';
import { undoObstacle } from '@/lib/history/undo/request-undo';
import { importSetNumber } from '@/lib/staging/types';
import { RunButtons } from './run-buttons';
import { runDuration, runHref } from './run-columns';
import { CancelRunButton } from './run-controls';

function Actions({ run }: { run: RunSummary }): ReactNode {
  if (isUnfinished(run)) return <CancelRunButton runId={run.id} isRequested={run.cancelRequested} />;
  const mapIds = run.steps.flatMap((step) => step.mapId ?? []);
  if (!run.importSetId || run.retryId !== null || mapIds.length < run.steps.length) return null;
  return <RunButtons importSetId={run.importSetId} mapIds={mapIds} quiet={run.status !== 'dry_run'} />;
}

export function RunHeader({ run, canManage }: { run: RunSummary; canManage: boolean }): ReactNode {
  const { source, importSetId, approvesRunId } = run;
  const duration = runDuration(run);
  return (
    <PageHeader
      title={`Run ${run.id}`}
      breadcrumbs={[{ label: 'Runs', href: '/runs' }]}
      badge={<StatusBadge status={run.status} />}
      actions={
        canManage && (
          <>
            {!undoObstacle(run) && <UndoButton runId={run.id} />}
            <Actions run={run} />
          </>
        )
      }
      description={
        <div className="flex flex-wrap gap-x-2 [&>*+*]:before:mr-2 [&>*+*]:before:content-['·']">
          {source && (
            <span>
              <Link className="link" href={`/sources/${source.id}`}>
                {source.name}
              </Link>
            </span>
          )}
          {importSetId && (
            <span>
              <Link className="link" href={`/import-sets/${importSetId}`}>
                {importSetNumber(importSetId)}
              </Link>
            </span>
          )}
          {run.fileName && <span>{run.fileName}</span>}
          <span>
            {run.startedBy}, <Time value={run.createdAt} />
          </span>
          {duration && <span>took {duration}</span>}
          {run.retryId !== null && (
            <span>
              a retry from{' '}
              <Link className="link" href="/review">
                Review
              </Link>
            </span>
          )}
          {approvesRunId && (
            <span>
              approves{' '}
              <Link className="link" href={runHref({ id: approvesRunId })}>
                run {approvesRunId}
              </Link>
            </span>
          )}
        </div>
      }
    />
  );
}
