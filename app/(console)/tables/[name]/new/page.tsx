import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { RecordForm } from '@/components/tables/records/record-form';
import { tableBreadcrumbs } from '@/components/tables/wording';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { openTable, type TablePageProps } from '../open-table';

export const metadata = { title: 'New record' };

export default async function NewRecordPage({ params }: TablePageProps): Promise<ReactNode> {
  const { table, canChange } = await openTable(params, 'manage');
  if (!canChange) notFound();
  return (
    <Page narrow>
      <PageHeader title="New record" breadcrumbs={tableBreadcrumbs(table)} />
      <Panel>
        <RecordForm table={table} record={null} />
      </Panel>
    </Page>
  );
}
