import type { Metadata } from 'next';
import { createLoader, parseAsStringLiteral, type SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { readTableParams } from '@/components/data-table/table-params';
import { AllRunsTable } from '@/components/runs/all-runs-table';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { Page, PageHeader } from '@/components/ui/page';
import { countRuns, listRuns } from '@/lib/history/list-runs';
import { isUnfinished, RUN_STATUSES } from '@/lib/history/run-status';

export const metadata: Metadata = { title: 'Runs' };

const loadFilter = createLoader({ status: parseAsStringLiteral(RUN_STATUSES) });

export default async function RunsPage({ searchParams }: { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  await requireActor('read');
  const { q, ...page } = await readTableParams(searchParams);
  const { status } = await loadFilter(searchParams);
  const filter = { search: q, status: status ?? undefined };
  const [runs, total] = await Promise.all([listRuns(filter, page), countRuns(filter)]);
  return (
    <Page>
      <PageHeader
        title="Runs"
        description="Each time an import set went through its maps, and what became of the rows."
      />
      <AutoRefresh active={runs.some(isUnfinished)} />
      <AllRunsTable runs={runs} total={total} isFiltered={status !== null} />
    </Page>
  );
}
