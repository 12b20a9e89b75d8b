import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { ActivityPanel } from '@/components/overview/activity-panel';
import { AttentionPanel } from '@/components/overview/attention-panel';
import { FirstRun } from '@/components/overview/first-run';
import { RunsTable } from '@/components/runs/runs-table';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { Stats } from '@/components/ui/stat';
import { STATUSES } from '@/components/ui/tones';
import { listAlerts } from '@/lib/alerts/list-alerts';
import { listAudit } from '@/lib/audit/list-audit';
import { SIGNED_IN } from '@/lib/audit/record-audit';
import { can } from '@/lib/auth/actor';
import { listRuns } from '@/lib/history/list-runs';
import { ROW_STATES } from '@/lib/history/types';
import { listAttention } from '@/lib/overview/list-attention';
import { hasDataSources, readTotals } from '@/lib/overview/read-totals';
import { countAwaitingReview } from '@/lib/review/awaiting';

export const metadata = { title: 'Overview' };

const DAYS = 7;
const RECENT = { limit: 6 };

export default async function OverviewPage(): Promise<ReactNode> {
  const canManage = can(await requireActor('read'), 'manage');
  if (!(await hasDataSources())) return <FirstRun canManage={canManage} />;

  const [alerts, attention, rowsToReview, totals, runs, activity] = await Promise.all([
    listAlerts(),
    listAttention(),
    countAwaitingReview(),
    readTotals(DAYS),
    listRuns({}, RECENT),
    listAudit({ ...RECENT, exceptAction: SIGNED_IN }),
  ]);
  return (
    <Page>
      <AutoRefresh everyMs={15_000} />
      <PageHeader
        title="Overview"
        description={`What needs a person now, and what was imported in the last ${DAYS} days.`}
        actions={
          canManage && (
            <LinkButton href="/sources" variant="primary">
              Load a file
            </LinkButton>
          )
        }
      />
      <Stats
        items={[
          { label: 'Runs committed', value: totals.runs },
          ...ROW_STATES.map((state) => ({ ...STATUSES[state], value: totals[state] })),
        ]}
      />
      <AttentionPanel alerts={alerts} {...attention} rowsToReview={rowsToReview} />
      <Panel
        flush
        title="Recent runs"
        actions={
          <LinkButton href="/runs" variant="ghost" size="sm">
            All runs
          </LinkButton>
        }
      >
        <RunsTable
          runs={runs}
          empty={
            <EmptyState icon={<Play />} title="No runs yet">
              Open an import set, give it a transform map, and try a dry run.
            </EmptyState>
          }
        />
      </Panel>
      <ActivityPanel entries={activity.entries} />
    </Page>
  );
}
