import { redirect } from 'next/navigation';
import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { readTableParams } from '@/components/data-table/table-params';
import { ConflictNotice } from '@/components/review/conflict-notice';
import { GroupActions } from '@/components/review/group-actions';
import { QueuedRowsTable } from '@/components/review/queued-rows-table';
import { RecentRetries } from '@/components/review/recent-retries';
import { readSelection, reviewHref } from '@/components/review/review-params';
import { causeWording } from '@/components/review/wording';
import { Badge, StatusBadge } from '@/components/ui/badge';
import { formatCount } from '@/components/ui/format';
import { Page, PageHeader } from '@/components/ui/page';
import { can } from '@/lib/auth/actor';
import { listGroups } from '@/lib/review/list-groups';
import { listRecentRetries, listRowRetries } from '@/lib/review/list-retries';
import { listQueuedRows } from '@/lib/review/list-rows';
import { shortened } from '@/lib/staging/types';

export const metadata = { title: 'Review' };

const FIRST = { offset: 0, limit: 1 };

interface GroupPageProps {
  params: Promise<{ group: string }>;
  searchParams: Promise<SearchParams>;
}

export default async function GroupPage({ params, searchParams }: GroupPageProps): Promise<ReactNode> {
  const canFix = can(await requireActor('read'), 'review');
  const selection = readSelection(await searchParams, (await params).group);
  const table = await readTableParams(searchParams);
  const retries = await listRecentRetries();
  const [{ groups }, rows, [open]] = await Promise.all([
    listGroups(selection, FIRST),
    listQueuedRows(selection, table),
    /^[1-9]\d{0,14}$/.test(table.row ?? '') ? listQueuedRows({ ...selection, id: Number(table.row) }, FIRST) : [],
  ]);
  const [group] = groups;
  // Its last row has been dealt with.
  if (!group) redirect('/review');
  const { label, meaning } = causeWording(group);
  return (
    <Page>
      <PageHeader
        title={group.value ? `${label}: ${group.value}` : label}
        breadcrumbs={[{ label: 'Review', href: reviewHref({ dismissed: selection.dismissed }) }]}
        badge={selection.dismissed ? <Badge>Dismissed</Badge> : <StatusBadge status={group.state} />}
        description={`${formatCount(group.rows, 'row')} from the map ${group.mapName}${selection.search ? ` that mention “${selection.search}”` : ''}. ${meaning}`}
        actions={canFix && <GroupActions {...{ group, selection }} />}
      />
      <RecentRetries retries={retries} />
      {!selection.dismissed && <ConflictNotice {...{ selection, canFix }} rows={group.conflicts} />}
      <QueuedRowsTable
        {...{ group, canFix }}
        rows={rows.map((row) => ({ ...row, ...shortened(row) }))}
        open={
          open && { row: open, retries: await listRowRetries({ id: open.importSetId, columns: open.columns }, open) }
        }
      />
    </Page>
  );
}
