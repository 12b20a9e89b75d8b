import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { idParam, orNotFound } from '@/app/_lib/or-not-found';
import { requireActor } from '@/app/_lib/require-actor';
import { FeedAlerts } from '@/components/alerts/alerts-panel';
import { OwnersPanel } from '@/components/alerts/owners-panel';
import { readTableParams } from '@/components/data-table/table-params';
import { FiringsTable } from '@/components/schedules/firings-table';
import { DeleteScheduleButton, PauseButton, RunNowButton } from '@/components/schedules/schedule-buttons';
import { ScheduleDialog } from '@/components/schedules/schedule-dialog';
import { ScheduleSummary } from '@/components/schedules/schedule-panel';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { Badge } from '@/components/ui/badge';
import { LinkButton } from '@/components/ui/button';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { readOwners } from '@/lib/alerts/owners';
import { can } from '@/lib/auth/actor';
import { findFiring, listFirings } from '@/lib/schedules/list-firings';
import { getSchedule, listSchedules } from '@/lib/schedules/schedules';

export const metadata = { title: 'Schedule' };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<SearchParams>;
}

export default async function SchedulePage({ params, searchParams }: Props): Promise<ReactNode> {
  const canManage = can(await requireActor('read'), 'manage');
  const schedule = await orNotFound(getSchedule(idParam((await params).id)));
  const { id, name, paused } = schedule;
  const table = await readTableParams(searchParams);
  const [all, firings, owners, opened] = await Promise.all([
    listSchedules(),
    listFirings(id, table),
    readOwners(id),
    table.row ? findFiring(idParam(table.row)) : undefined,
  ]);
  return (
    <Page>
      <AutoRefresh everyMs={2000} />
      <PageHeader
        title={name}
        breadcrumbs={[{ label: 'Schedules', href: '/schedules' }]}
        badge={paused && <Badge>Paused</Badge>}
        actions={
          <>
            <LinkButton href={`/sources/${id}`} variant="ghost">
              Data source
            </LinkButton>
            {canManage && (
              <>
                <DeleteScheduleButton id={id} />
                <PauseButton id={id} paused={paused} />
                <RunNowButton id={id} variant="primary" />
              </>
            )}
          </>
        }
      />
      <FeedAlerts dataSourceId={id} />
      <div className="grid items-start gap-5 xl:grid-cols-[minmax(0,1fr)_22rem]">
        <FiringsTable {...firings} timeZone={schedule.timeZone} opened={opened} />
        <div className="flex min-w-0 flex-col gap-5">
          <Panel title="Schedule" actions={canManage && <ScheduleDialog id={id} schedules={all} />}>
            <ScheduleSummary schedule={schedule} all={all} />
          </Panel>
          <OwnersPanel dataSourceId={id} owners={owners} canManage={canManage} />
        </div>
      </div>
    </Page>
  );
}
