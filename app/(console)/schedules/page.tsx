import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { SimpleTable } from '@/components/data-table/simple-table';
import { FiringBadge } from '@/components/schedules/firing-badge';
import { NextRun } from '@/components/schedules/next-runs';
import { PauseButton, RunNowButton } from '@/components/schedules/schedule-buttons';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { Time } from '@/components/ui/time';
import { can } from '@/lib/auth/actor';
import { listLatestFirings } from '@/lib/schedules/list-firings';
import { listSchedules, type NamedSchedule } from '@/lib/schedules/schedules';
import { describeTiming } from '@/lib/schedules/timing';
import { scheduleHref } from '@/lib/schedules/types';

export const metadata = { title: 'Schedules' };

/** Each schedule is followed by its children, in the order in which they run. */
function inRunOrder(
  all: NamedSchedule[],
  parentId: number | null = null,
  depth = 0,
): (NamedSchedule & { depth: number })[] {
  return all
    .filter((schedule) => schedule.parentId === parentId)
    .flatMap((schedule) => [{ ...schedule, depth }, ...inRunOrder(all, schedule.id, depth + 1)]);
}

export default async function SchedulesPage(): Promise<ReactNode> {
  const canManage = can(await requireActor('read'), 'manage');
  const [schedules, latest] = await Promise.all([listSchedules(), listLatestFirings()]);
  const rows = inRunOrder(schedules).map((one) => ({
    ...one,
    latest: latest.find(({ scheduleId }) => scheduleId === one.id),
  }));
  type Row = (typeof rows)[number];
  const controls = ({ id, paused }: Row) => (
    <span className="flex justify-end gap-1">
      <RunNowButton id={id} size="sm" />
      <PauseButton id={id} paused={paused} size="sm" />
    </span>
  );
  return (
    <Page>
      <AutoRefresh everyMs={3000} />
      <PageHeader title="Schedules" description="Feeds that load and run by themselves." />
      <Panel flush>
        <SimpleTable
          label="Schedules"
          rows={rows}
          rowId={({ id }) => id}
          rowHref={({ id }) => scheduleHref(id)}
          columns={[
            {
              id: 'name',
              header: 'Data source',
              cell: ({ name, depth }) => <span style={{ paddingLeft: depth * 16 }}>{name}</span>,
            },
            { id: 'timing', header: 'Runs', cell: (row) => describeTiming(row.timing, row.parentName) },
            { id: 'zone', header: 'Time zone', cell: (row) => (row.parentId ? '' : row.timeZone) },
            { id: 'feed', header: 'Feed', cell: ({ feed }) => (feed === 'full' ? 'Full' : 'Delta') },
            {
              id: 'latest',
              header: 'Latest',
              cell: ({ latest }) =>
                latest ? (
                  <span className="flex items-center gap-2 text-muted">
                    <FiringBadge firing={latest} /> <Time value={latest.startedAt ?? latest.dueAt} />
                  </span>
                ) : (
                  <span className="text-muted">Not run yet</span>
                ),
            },
            { id: 'next', header: 'Next', cell: (row) => <NextRun schedule={row} /> },
            ...(canManage
              ? [{ id: 'controls', header: <span className="sr-only">Actions</span>, cell: controls }]
              : []),
          ]}
          empty={
            <EmptyState
              icon={<CalendarClock />}
              title="No schedules yet"
              actions={<LinkButton href="/sources">Data sources</LinkButton>}
            >
              Connect a data source to a server, then choose Add schedule on its page.
            </EmptyState>
          }
        />
      </Panel>
    </Page>
  );
}
