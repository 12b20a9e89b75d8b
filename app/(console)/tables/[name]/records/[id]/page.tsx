import { createLoader, parseAsInteger, type SearchParams } from 'nuqs/server';
import { type ReactNode, Suspense } from 'react';
import { orNotFound } from '@/app/_lib/or-not-found';
import { RecordFields } from '@/components/tables/records/record-fields';
import { ReferrersPanel } from '@/components/tables/records/referrers-panel';
import { tableBreadcrumbs } from '@/components/tables/wording';
import { LastSeenPanel, SourcesPanel } from '@/components/timeline/sources-panel';
import { TimelineFrame, TimelinePanel } from '@/components/timeline/timeline-panel';
import { Page, PageHeader } from '@/components/ui/page';
import { readTimeline } from '@/lib/history/timeline/read-timeline';
import { listReferrers } from '@/lib/targets/browse/list-referrers';
import { readRecord } from '@/lib/targets/browse/records';
import { openTable } from '../../open-table';

export const metadata = { title: 'Record' };

const loadView = createLoader({ events: parseAsInteger.withDefault(20) });

export default async function RecordPage({
  params,
  searchParams,
}: {
  params: Promise<{ name: string; id: string }>;
  searchParams: Promise<SearchParams>;
}): Promise<ReactNode> {
  const { catalog, table, canChange } = await openTable(params);
  const record = await orNotFound(readRecord(table, decodeURIComponent((await params).id), catalog));
  const display = record.values[table.columns.findIndex((column) => column.name === table.displayColumn)];
  const { events } = await loadView(searchParams);
  const timeline = readTimeline(table, record, catalog, Math.max(events, 1));
  return (
    <Page>
      <PageHeader title={display || `Record ${record.id}`} breadcrumbs={tableBreadcrumbs(table)} />
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <div className="flex min-w-0 flex-col gap-5">
          <RecordFields key={record.id} {...{ table, record, canChange }} />
          <Suspense>
            <SourcesPanel timeline={timeline} />
          </Suspense>
          <ReferrersPanel referrers={listReferrers(table, record, catalog)} />
        </div>
        <div className="flex min-w-0 flex-col gap-5">
          <Suspense>
            <LastSeenPanel table={table.name} id={record.id} />
          </Suspense>
          <Suspense fallback={<TimelineFrame>Reading the history…</TimelineFrame>}>
            <TimelinePanel timeline={timeline} />
          </Suspense>
        </div>
      </div>
    </Page>
  );
}
