import { GitCompareArrows } from 'lucide-react';
import { createLoader, parseAsInteger, parseAsString, type SearchParams } from 'nuqs/server';
import { type ReactNode, Suspense } from 'react';
import { idParam, orNotFound } from '@/app/_lib/or-not-found';
import { requireActor } from '@/app/_lib/require-actor';
import { ChooseRun } from '@/components/compare/choose-run';
import { ComparedRuns } from '@/components/compare/compared-runs';
import { DifferencesTable } from '@/components/compare/differences-table';
import { readTableParams, type TableParams } from '@/components/data-table/table-params';
import { runHref } from '@/components/runs/run-columns';
import { EmptyState } from '@/components/ui/empty-state';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeader } from '@/components/ui/page';
import { Progress } from '@/components/ui/progress';
import { listComparableRuns, usualCounterpart } from '@/lib/history/compare/comparable-runs';
import { compareRuns, pageComparison, type RunComparison } from '@/lib/history/compare/compare-runs';
import { loadRunContext } from '@/lib/history/run-context';

export const metadata = { title: 'Compare runs' };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<SearchParams>;
}

const loadView = createLoader({ with: parseAsString, step: parseAsInteger.withDefault(1), change: parseAsString });

export default async function ComparePage({ params, searchParams }: Props): Promise<ReactNode> {
  await requireActor('read');
  const context = await orNotFound(loadRunContext(idParam((await params).id)));
  const { run } = context;
  const view = await loadView(searchParams);
  const step = await orNotFound(Promise.resolve(run.steps[view.step - 1]));
  const others = await listComparableRuns(step);
  const otherId = view.with ? idParam(view.with) : usualCounterpart(run.id, others)?.id;
  const comparison = otherId && compareRuns(context, step.step, await orNotFound(loadRunContext(otherId)));
  return (
    <Page>
      <PageHeader
        title={otherId ? `Run ${run.id} beside run ${otherId}` : `Compare run ${run.id}`}
        breadcrumbs={[
          { label: 'Runs', href: '/runs' },
          { label: `Run ${run.id}`, href: runHref(run) },
        ]}
        description={`What ${step.mapName} did to ${step.target}.`}
        actions={otherId && <ChooseRun runs={others} chosen={otherId} />}
      />
      {!comparison ? (
        <EmptyState icon={<GitCompareArrows />} title="Nothing to compare with yet">
          Come back when this map has run again.
        </EmptyState>
      ) : 'problem' in comparison ? (
        <Notice tone="warning">{comparison.problem}</Notice>
      ) : (
        <>
          <ComparedRuns comparison={comparison} />
          <Suspense fallback={<Progress label="Comparing outcomes" />}>
            <Differences comparison={comparison} change={view.change} page={await readTableParams(searchParams)} />
          </Suspense>
        </>
      )}
    </Page>
  );
}

interface DifferencesProps {
  comparison: RunComparison;
  change: string | null;
  page: TableParams;
}

async function Differences({ comparison, change, page }: DifferencesProps): Promise<ReactNode> {
  const { sides, isSameFile } = comparison;
  const cleaned = sides.find(({ run }) => run.historyDeletedAt);
  if (cleaned) return <Notice tone="neutral">The row outcomes of run {cleaned.run.id} are no longer kept.</Notice>;
  const found = await pageComparison(comparison, change, page);
  return (
    <section className="flex flex-col gap-2.5">
      <div>
        <h2 className="font-semibold">Outcomes that differ</h2>
        <p className="text-muted text-xs">
          {isSameFile
            ? 'Both runs took the same file, so they are compared row by row.'
            : 'The files differ, so they are compared record by record. A row that reached no record is not listed.'}
        </p>
      </div>
      <DifferencesTable steps={sides.map(({ step: { runId, step } }) => ({ runId, step }))} {...found} />
    </section>
  );
}
