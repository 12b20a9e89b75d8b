import { CopyCheck } from 'lucide-react';
import { createLoader, parseAsInteger, parseAsStringLiteral, type SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { idParam, orNotFound } from '@/app/_lib/or-not-found';
import { requireActor } from '@/app/_lib/require-actor';
import { readTableParams } from '@/components/data-table/table-params';
import { DiagnosisView } from '@/components/duplicates/diagnosis-view';
import { WithDiagnosis } from '@/components/duplicates/with-diagnosis';
import { duplicatesHref } from '@/components/duplicates/wording';
import { StatusBadge } from '@/components/ui/badge';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, PageHeader } from '@/components/ui/page';
import { LinkTabs } from '@/components/ui/tabs';
import { CERTAINTIES } from '@/lib/history/duplicates/types';
import type { RunSummary } from '@/lib/history/list-runs';
import { loadRunContext } from '@/lib/history/run-context';
import { isUnfinished } from '@/lib/history/run-status';

export const metadata = { title: 'Duplicates of a run' };

interface DuplicatesPageProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<SearchParams>;
}

const loadView = createLoader({ state: parseAsStringLiteral([...CERTAINTIES, 'repaired']), step: parseAsInteger });

function whyNothing(run: RunSummary): string {
  if (run.historyDeletedAt) return 'This run’s history has been cleaned up.';
  if (isUnfinished(run)) return 'The run is not over yet. Come back when it is.';
  if (run.status === 'failed' || run.status === 'cancelled') return 'The run did not finish, and nothing was applied.';
  return run.counts.inserted ? 'Its table is no longer registered.' : 'This run inserted nothing.';
}

export default async function RunDuplicatesPage({ params, searchParams }: DuplicatesPageProps): Promise<ReactNode> {
  await requireActor('read');
  const context = await orNotFound(loadRunContext(idParam((await params).id)));
  const { run } = context;
  const [view, page] = await Promise.all([loadView(searchParams), readTableParams(searchParams)]);
  return (
    <Page>
      <PageHeader
        title="Why were these inserted?"
        breadcrumbs={[
          { label: 'Duplicates', href: '/duplicates' },
          { label: `Run ${run.id}`, href: `/runs/${run.id}` },
        ]}
        badge={<StatusBadge status={run.status} />}
        description={[run.fileName, ...run.steps.map((step) => `${step.mapName} into ${step.target}`)]
          .filter(Boolean)
          .join(' · ')}
      />
      <WithDiagnosis run={run}>
        {(steps) => {
          const diagnosis = steps.find(({ step }) => step + 1 === view.step) ?? steps.at(0);
          if (!diagnosis)
            return (
              <EmptyState icon={<CopyCheck />} title="Nothing to diagnose">
                {whyNothing(run)}
              </EmptyState>
            );
          const tabs = steps.map(({ step, likely, possible }) => ({
            label: run.steps[step].mapName,
            count: likely + possible,
            href: duplicatesHref(run.id, step),
            active: step === diagnosis.step,
          }));
          return (
            <>
              {steps.length > 1 && <LinkTabs label="Maps" tabs={tabs} />}
              <DiagnosisView {...{ context, diagnosis, page }} state={view.state ?? undefined} />
            </>
          );
        }}
      </WithDiagnosis>
    </Page>
  );
}
