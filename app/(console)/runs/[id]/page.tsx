import type { Metadata } from 'next';
import { createLoader, parseAsInteger, parseAsStringLiteral, type SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { idParam, orNotFound } from '@/app/_lib/or-not-found';
import { requireActor } from '@/app/_lib/require-actor';
import { readTableParams } from '@/components/data-table/table-params';
import { DuplicatesNotice } from '@/components/duplicates/duplicates-notice';
import { MissingTable } from '@/components/guards/missing-table';
import { RepairReport } from '@/components/repair/repair-report';
import { RowDetail } from '@/components/runs/row-detail';
import { RunHeader } from '@/components/runs/run-header';
import { RunNotice } from '@/components/runs/run-notice';
import { RunRowsTable } from '@/components/runs/run-rows-table';
import { ROW_FILTERS, StepSummary } from '@/components/runs/step-summary';
import { RunLogTabs } from '@/components/scripts/run-log-tabs';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { Page } from '@/components/ui/page';
import { RunUndoNotice } from '@/components/undo/undo-status';
import { can } from '@/lib/auth/actor';
import { explainRow } from '@/lib/history/explain-row';
import { pageMissing } from '@/lib/history/page-missing';
import { pageRunRows } from '@/lib/history/page-run-rows';
import { keyColumnsOf, loadRunContext } from '@/lib/history/run-context';
import { isUnfinished, wasApplied } from '@/lib/history/run-status';

interface RunPageProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<SearchParams>;
}

const loadView = createLoader({
  state: parseAsStringLiteral(ROW_FILTERS),
  step: parseAsInteger.withDefault(1),
  row: parseAsInteger.withDefault(0),
});

export async function generateMetadata({ params }: RunPageProps): Promise<Metadata> {
  return { title: `Run ${idParam((await params).id)}` };
}

export default async function RunPage({ params, searchParams }: RunPageProps): Promise<ReactNode> {
  const canManage = can(await requireActor('read'), 'manage');
  const context = await orNotFound(loadRunContext(idParam((await params).id)));
  const { run, set } = context;
  // A retry takes only some of its set's rows.
  const lastRow = set?.rowCount ?? run.rowCount;
  const view = await loadView(searchParams);
  const step = run.steps[view.step - 1]?.step ?? 0;
  const page = await readTableParams(searchParams);
  if (run.origin === 'repair') {
    return (
      <Page>
        <RunHeader run={run} canManage={canManage} />
        <RunUndoNotice run={run} />
        <RepairReport context={context} page={page} />
      </Page>
    );
  }
  const [listed, explanation] = await Promise.all([
    view.state === 'missing'
      ? pageMissing(context, step, page)
      : pageRunRows(context, { step, state: view.state ?? undefined }, page),
    view.row >= 1 && view.row <= lastRow ? explainRow(context, view.row) : undefined,
  ]);

  return (
    <Page>
      <AutoRefresh active={isUnfinished(run)} everyMs={500} />
      <RunHeader run={run} canManage={canManage} />
      <RunNotice run={run} canManage={canManage} />
      <RunUndoNotice run={run} />
      <DuplicatesNotice context={context} />
      <RunLogTabs runId={run.id} shown="rows" />
      <StepSummary context={context} step={step} />
      {run.historyDeletedAt ? null : 'records' in listed ? (
        <MissingTable {...listed} isApplied={wasApplied(run)} />
      ) : (
        <RunRowsTable
          key={step}
          {...listed}
          rowCount={lastRow}
          exportsRunId={set && run.id}
          sourceColumns={set?.columns ?? []}
          keyColumns={keyColumnsOf(context, step)}
          opened={
            explanation && {
              row: explanation.row,
              line: explanation.staged?.line,
              detail: <RowDetail context={context} explanation={explanation} />,
            }
          }
          emptyAdvice={
            isUnfinished(run)
              ? 'Rows appear as they are done.'
              : view.state
                ? 'No row has this state. Choose another count above.'
                : 'The run ended before this map finished a row.'
          }
        />
      )}
    </Page>
  );
}
