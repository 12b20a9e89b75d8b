import type { ReactNode } from 'react';
import { idParam, orNotFound } from '@/app/_lib/or-not-found';
import { requireActor } from '@/app/_lib/require-actor';
import { TableDesigner } from '@/components/tables/design/table-designer';
import { tableOptions } from '@/components/tables/wording';
import { formatCount } from '@/components/ui/format';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeader } from '@/components/ui/page';
import { findImportSet } from '@/lib/staging/import-sets';
import { importSetNumber } from '@/lib/staging/types';
import { loadCatalog } from '@/lib/targets/catalog';
import { proposeTable } from '@/lib/targets/design/propose-table';

export const metadata = { title: 'New table' };

export default async function NewTablePage(props: {
  searchParams: Promise<{ importSet?: string }>;
}): Promise<ReactNode> {
  await requireActor('manage');
  const { importSet } = await props.searchParams;
  const set = importSet === undefined ? undefined : await orNotFound(findImportSet(idParam(importSet)));
  const loaded = set?.state === 'loaded' || set?.state === 'processed';
  const [catalog, proposal] = await Promise.all([loadCatalog(), loaded ? proposeTable(set) : undefined]);
  return (
    <Page>
      <PageHeader
        title="New table"
        breadcrumbs={[{ label: 'Tables', href: '/tables' }]}
        description={
          loaded
            ? `From the columns of ${set.fileName ?? importSetNumber(set.id)}. The types fit its ${formatCount(set.rowCount, 'staged row')}; change any before you create it.`
            : 'An ordinary PostgreSQL table, ready to load into. To start from a file’s columns, upload the file first.'
        }
      />
      {set && !loaded ? (
        <Notice tone="warning">
          {importSetNumber(set.id)} is not loaded, so its columns are not known. Come back when it is.
        </Notice>
      ) : (
        <TableDesigner key={set?.id} proposal={proposal} importSetId={set?.id} tables={tableOptions(catalog)} />
      )}
    </Page>
  );
}
