import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { idParam, orNotFound } from '@/app/_lib/or-not-found';
import { requireActor } from '@/app/_lib/require-actor';
import { WorkerSyncForm } from '@/components/templates/worker-sync-form';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeader } from '@/components/ui/page';
import { getImportSet } from '@/lib/staging/import-sets';
import { importSetNumber } from '@/lib/staging/types';
import { loadCatalog } from '@/lib/targets/catalog';

export const metadata = { title: 'Worker sync' };

export default async function WorkerSyncPage({
  searchParams,
}: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactNode> {
  await requireActor('manage');
  const set = await orNotFound(getImportSet(idParam((await searchParams).importSet)));
  return (
    <Page narrow>
      <PageHeader
        title="Worker sync"
        breadcrumbs={[{ label: importSetNumber(set.id), href: `/import-sets/${set.id}` }]}
        description="Makes a map that adds joiners, updates movers and deactivates leavers. Nobody is loaded until you run it."
      />
      {set.isTest && (
        <Notice tone="warning" title="This is a test load">
          The statuses below, and the codes in any new table, come from its first rows only. Load the whole file to get
          them all.
        </Notice>
      )}
      <WorkerSyncForm importSetId={set.id} columns={set.columns} catalog={await loadCatalog()} />
    </Page>
  );
}
