import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { readTableParams } from '@/components/data-table/table-params';
import { GroupsTable } from '@/components/review/groups-table';
import { ProposalsPanel } from '@/components/review/proposals-panel';
import { RecentRetries } from '@/components/review/recent-retries';
import { readSelection } from '@/components/review/review-params';
import { CountFilter } from '@/components/ui/count-filter';
import { Page, PageHeader } from '@/components/ui/page';
import { STATUSES } from '@/components/ui/tones';
import { can } from '@/lib/auth/actor';
import { countReview, listGroups } from '@/lib/review/list-groups';
import { listRecentRetries } from '@/lib/review/list-retries';
import { listProposals } from '@/lib/review/proposals';
import { REVIEW_STATES } from '@/lib/review/types';

export const metadata = { title: 'Review' };

export default async function ReviewPage({
  searchParams,
}: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactNode> {
  const actor = await requireActor('read');
  const selection = readSelection(await searchParams);
  // Read first: a retry that ends meanwhile then costs one more refresh, and never leaves the rows out of date.
  const retries = await listRecentRetries();
  const [{ groups, total }, { states, maps }, proposals] = await Promise.all([
    listGroups(selection, await readTableParams(searchParams)),
    countReview(selection.mapId),
    listProposals(),
  ]);
  const counts = [
    { value: null, label: 'To review', count: states.skipped + states.error + states.flagged },
    ...REVIEW_STATES.map((state) => ({ value: state, count: states[state], ...STATUSES[state] })),
    { value: 'dismissed', label: 'Dismissed', count: states.dismissed },
  ];
  return (
    <Page>
      <PageHeader
        title="Review"
        description="Rows that committed runs skipped, refused or flagged. A row leaves once a retry or a later load puts it right."
      />
      <RecentRetries retries={retries} />
      <ProposalsPanel proposals={proposals} canDecide={can(actor, 'manage')} />
      <CountFilter label="Rows by state" param="state" items={counts} />
      <GroupsTable {...{ groups, total, maps, selection }} canFix={can(actor, 'review')} />
    </Page>
  );
}
