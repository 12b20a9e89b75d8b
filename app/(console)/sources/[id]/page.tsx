import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { idParam, orNotFound } from '@/app/_lib/or-not-found';
import { requireActor } from '@/app/_lib/require-actor';
import { FeedAlerts } from '@/components/alerts/alerts-panel';
import { DeleteStagingMenu } from '@/components/cleanup/delete-menus';
import { ConnectionPanel } from '@/components/connections/connection-panel';
import { readTableParams } from '@/components/data-table/table-params';
import { TrendPanel } from '@/components/guards/trend-panel';
import { MapsPanel } from '@/components/maps/maps-panel';
import { SchedulePanels } from '@/components/schedules/schedule-panel';
import { ImportSetsTable } from '@/components/sources/import-sets-table';
import { RenameSource } from '@/components/sources/rename-source';
import { SavedReadingPanel } from '@/components/sources/saved-reading-panel';
import { SourceUpload } from '@/components/sources/source-upload';
import { StagingColumnsPanel } from '@/components/sources/staging-columns-panel';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { LinkButton } from '@/components/ui/button';
import { Code } from '@/components/ui/code';
import { Page, PageHeader } from '@/components/ui/page';
import { can } from '@/lib/auth/actor';
import { readStagingTableUsage } from '@/lib/cleanup/delete-staging-table';
import { findConnection } from '@/lib/connectors/connections';
import { getDataSource } from '@/lib/staging/data-sources';
import { latestSetIds, listImportSets } from '@/lib/staging/list-sources';
import { getStagingTable } from '@/lib/staging/staging-columns';

export const metadata = { title: 'Data source' };

const SETS_PER_PAGE = 10;

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<SearchParams>;
}

export default async function SourcePage({ params, searchParams }: Props): Promise<ReactNode> {
  const canManage = can(await requireActor('read'), 'manage');
  const source = await orNotFound(getDataSource(idParam((await params).id)));
  const [table, sets, latest] = await Promise.all([
    getStagingTable(source.stagingTableId),
    listImportSets(source.id, await readTableParams(searchParams, SETS_PER_PAGE)),
    latestSetIds(source.id),
  ]);
  const connection = await findConnection(source.id);
  return (
    <Page>
      <PageHeader
        title={source.name}
        breadcrumbs={[{ label: 'Data sources', href: '/sources' }]}
        description={
          <>
            Its rows are staged in <Code>{table.name}</Code>
          </>
        }
        actions={
          canManage && (
            <>
              {!connection && <LinkButton href={`/sources/${source.id}/connection`}>Add a connection</LinkButton>}
              <RenameSource id={source.id} name={source.name} />
              <DeleteStagingMenu id={table.id} name={table.name} usage={await readStagingTableUsage(table.id)} />
            </>
          )
        }
      />
      <FeedAlerts dataSourceId={source.id} />
      <AutoRefresh active={sets.rows.some(({ state }) => state === 'loading')} />
      {connection && <ConnectionPanel connection={connection} canManage={canManage} />}
      {canManage && <SourceUpload dataSourceId={source.id} />}
      <div className="grid items-start gap-5 xl:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="flex min-w-0 flex-col gap-5">
          <TrendPanel dataSourceId={source.id} />
          <ImportSetsTable {...sets} pageSize={SETS_PER_PAGE} />
          <MapsPanel stagingTableId={table.id} importSetId={latest.loaded ?? undefined} canManage={canManage} />
        </div>
        <div className="flex min-w-0 flex-col gap-5">
          <SchedulePanels id={source.id} canManage={canManage} />
          <SavedReadingPanel options={source.readOptions} storedSetId={canManage ? latest.stored : null} />
          <StagingColumnsPanel columns={table.columns} />
        </div>
      </div>
    </Page>
  );
}
