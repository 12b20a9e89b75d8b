import { type ReactNode, Suspense } from 'react';
import { orNotFound } from '@/app/_lib/or-not-found';
import { HistoryFrame, HistoryPanel } from '@/components/tables/records/history-panel';
import { RecordFields } from '@/components/tables/records/record-fields';
import { ReferrersPanel } from '@/components/tables/records/referrers-panel';
import { tableBreadcrumbs } from '@/components/tables/wording';
import { Page, PageHeader } from '@/components/ui/page';
import { listReferrers } from '@/lib/targets/browse/list-referrers';
import { readRecord } from '@/lib/targets/browse/records';
import { openTable } from '../../open-table';

export const metadata = { title: 'Record' };

export default async function RecordPage({
  params,
}: {
  params: Promise<{ name: string; id: string }>;
}): Promise<ReactNode> {
  const { catalog, table, canChange } = await openTable(params);
  const record = await orNotFound(readRecord(table, decodeURIComponent((await params).id), catalog));
  const display = record.values[table.columns.findIndex((column) => column.name === table.displayColumn)];
  return (
    <Page>
      <PageHeader title={display || `Record ${record.id}`} breadcrumbs={tableBreadcrumbs(table)} />
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <RecordFields key={record.id} {...{ table, record, canChange }} />
        <div className="flex min-w-0 flex-col gap-5">
          <Suspense fallback={<HistoryFrame>Reading the history…</HistoryFrame>}>
            <HistoryPanel table={table.name} id={record.id} catalog={catalog} />
          </Suspense>
          <ReferrersPanel referrers={listReferrers(table, record, catalog)} />
        </div>
      </div>
    </Page>
  );
}
