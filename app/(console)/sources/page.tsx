import { FileUp, Plug } from 'lucide-react';
import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { readTableParams } from '@/components/data-table/table-params';
import { FileDrop } from '@/components/sources/file-drop';
import { SourcesTable } from '@/components/sources/sources-table';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, PageHeader } from '@/components/ui/page';
import { can } from '@/lib/auth/actor';
import { listSources } from '@/lib/staging/list-sources';

export const metadata = { title: 'Data sources' };

export default async function SourcesPage({
  searchParams,
}: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactNode> {
  const canManage = can(await requireActor('read'), 'manage');
  const params = await readTableParams(searchParams);
  const sources = await listSources(params.q, params);
  const hasNone = !sources.total && !params.q;
  return (
    <Page>
      <PageHeader
        title="Data sources"
        description="Where rows come from. Each file that is loaded becomes a numbered import set."
        actions={
          canManage && (
            <LinkButton variant="primary" href="/sources/connect">
              <Plug /> Connect a source
            </LinkButton>
          )
        }
      />
      <AutoRefresh active={sources.rows.some(({ latest }) => latest?.state === 'loading')} />
      {canManage && <FileDrop large={hasNone} />}
      {!hasNone && <SourcesTable {...sources} />}
      {hasNone && !canManage && (
        <EmptyState icon={<FileUp />} title="No data sources yet">
          An admin makes one by uploading a file or connecting a server.
        </EmptyState>
      )}
    </Page>
  );
}
