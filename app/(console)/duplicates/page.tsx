import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { readTableParams } from '@/components/data-table/table-params';
import { InsertingRunsTable } from '@/components/duplicates/inserting-runs-table';
import { Page, PageHeader } from '@/components/ui/page';
import { listInsertingRuns } from '@/lib/history/duplicates/list-inserting-runs';

export const metadata = { title: 'Duplicates' };

export default async function DuplicatesPage({
  searchParams,
}: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactNode> {
  await requireActor('read');
  const { offset, limit } = await readTableParams(searchParams);
  const rows = await listInsertingRuns({ offset, limit: limit + 1 });
  return (
    <Page>
      <PageHeader
        title="Duplicates"
        description="Open a run to see which of its inserts repeat an existing record, why their key missed, and how to repair them."
      />
      <InsertingRunsTable rows={rows.slice(0, limit)} hasMore={rows.length > limit} />
    </Page>
  );
}
