import type { Metadata } from 'next';
import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { idParam, orNotFound } from '@/app/_lib/or-not-found';
import { requireActor } from '@/app/_lib/require-actor';
import { readTableParams } from '@/components/data-table/table-params';
import { runHref } from '@/components/runs/run-columns';
import { Page, PageHeader } from '@/components/ui/page';
import { ConfirmUndoButton, UndoButton } from '@/components/undo/undo-button';
import { UndoResult } from '@/components/undo/undo-result';
import { UndoStatus } from '@/components/undo/undo-status';
import { can } from '@/lib/auth/actor';
import { getRunSummary } from '@/lib/history/list-runs';
import { findUndo } from '@/lib/history/undo/read-undo';
import { undoObstacle } from '@/lib/history/undo/request-undo';
import { undoCounts } from '@/lib/history/undo/types';

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<SearchParams>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `Undo of run ${idParam((await params).id)}` };
}

export default async function UndoPage({ params, searchParams }: Props): Promise<ReactNode> {
  const canManage = can(await requireActor('read'), 'manage');
  const runId = idParam((await params).id);
  // In this order, so that an undo which ends between the two reads is seen as under way.
  const undo = await findUndo(runId);
  const run = await orNotFound(getRunSummary(runId));
  const obstacle = undoObstacle(run);
  const isDone = undo?.status === 'done';
  const mayAct = canManage && !obstacle && undo?.finishedAt !== null;
  return (
    <Page>
      <PageHeader
        title={`Undo of run ${run.id}`}
        breadcrumbs={[
          { label: 'Runs', href: '/runs' },
          { label: `Run ${run.id}`, href: runHref(run) },
        ]}
        description={[run.source?.name, run.fileName].filter(Boolean).join(' · ')}
        actions={
          mayAct && (
            <>
              <UndoButton runId={run.id} label={undo ? 'Preview again' : 'Preview undo'} />
              {isDone && <ConfirmUndoButton runId={run.id} counts={undoCounts(undo.tables)} />}
            </>
          )
        }
      />
      <UndoStatus undo={undo} obstacle={obstacle} />
      {isDone && !(undo.preview && obstacle) && (
        <UndoResult undo={undo} hasDetails={!run.historyDeletedAt} page={await readTableParams(searchParams)} />
      )}
    </Page>
  );
}
