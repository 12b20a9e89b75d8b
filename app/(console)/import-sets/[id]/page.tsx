import type { Metadata } from 'next';
import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { idParam, orNotFound } from '@/app/_lib/or-not-found';
import { requireActor } from '@/app/_lib/require-actor';
import { LoadedSet } from '@/components/import-sets/loaded-set';
import { LoadingPanel } from '@/components/import-sets/loading-panel';
import { ReadingTab } from '@/components/import-sets/reading/reading-tab';
import { SetHeader } from '@/components/import-sets/set-header';
import { Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { can } from '@/lib/auth/actor';
import { getDataSource } from '@/lib/staging/data-sources';
import { getImportSet } from '@/lib/staging/import-sets';
import { importSetNumber } from '@/lib/staging/types';

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<SearchParams>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: importSetNumber(idParam((await params).id)) };
}

export default async function ImportSetPage({ params, searchParams }: Props): Promise<ReactNode> {
  const canManage = can(await requireActor('read'), 'manage');
  const set = await orNotFound(getImportSet(idParam((await params).id)));
  const source = set.dataSourceId ? await getDataSource(set.dataSourceId) : null;
  if (set.state === 'loading') {
    return (
      <Page>
        <SetHeader set={set} source={source} />
        <LoadingPanel rowCount={set.rowCount} />
      </Page>
    );
  }
  if (set.state === 'failed') {
    return (
      <Page>
        <SetHeader set={set} source={source} canDelete={canManage} />
        <Notice tone="danger" title="The load failed, and no rows were staged">
          {set.message}
        </Notice>
        <ReadingTab set={set} canManage={canManage} hasRuns={false} />
      </Page>
    );
  }
  return (
    <Page>
      <LoadedSet set={set} source={source} search={await searchParams} canManage={canManage} />
    </Page>
  );
}
