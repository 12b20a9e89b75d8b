import Link from 'next/link';
import type { ReactNode } from 'react';
import { OwnersPanel } from '@/components/alerts/owners-panel';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { LinkButton } from '@/components/ui/button';
import { DescriptionList } from '@/components/ui/description-list';
import { Panel } from '@/components/ui/panel';
import { Time } from '@/components/ui/time';
import { readOwners } from '@/lib/alerts/owners';
import { findConnection } from '@/lib/connectors/connections';
import { listFirings } from '@/lib/schedules/list-firings';
import { listSchedules, type NamedSchedule } from '@/lib/schedules/schedules';
import { describeTiming } from '@/lib/schedules/timing';
import { scheduleHref } from '@/lib/schedules/types';
import { FiringBadge } from './firing-badge';
import { NextRun, NextRuns } from './next-runs';
import { PauseButton, RunNowButton } from './schedule-buttons';
import { ScheduleDialog } from './schedule-dialog';

/** A data source's schedule and owners, for its page. */
export async function SchedulePanels({ id, canManage }: { id: number; canManage: boolean }): Promise<ReactNode> {
  const [all, connection, owners, firings] = await Promise.all([
    listSchedules(),
    findConnection(id),
    readOwners(id),
    listFirings(id, { limit: 1 }),
  ]);
  const schedule = all.find((one) => one.id === id);
  const latest = firings.rows.at(0);
  return (
    <>
      <Panel title="Schedule" actions={canManage && connection && <ScheduleDialog id={id} schedules={all} />}>
        {schedule ? (
          <div className="flex flex-col gap-3">
            <AutoRefresh active={latest?.finishedAt === null} everyMs={2000} />
            <ScheduleSummary schedule={schedule} all={all} />
            {latest && (
              <p className="flex items-center gap-2 border-t pt-3 text-muted">
                Latest <FiringBadge firing={latest} /> <Time value={latest.startedAt ?? latest.dueAt} />
              </p>
            )}
            <div className="flex flex-wrap gap-1.5">
              {canManage && <RunNowButton id={id} size="sm" />}
              {canManage && <PauseButton id={id} paused={schedule.paused} size="sm" />}
              <LinkButton href={scheduleHref(id)} size="sm" variant="ghost">
                History
              </LinkButton>
            </div>
          </div>
        ) : (
          <p className="text-muted">
            {connection
              ? 'None. It loads only when someone asks.'
              : 'Once this source has a connection, it can load by itself.'}
          </p>
        )}
      </Panel>
      <OwnersPanel dataSourceId={id} owners={owners} canManage={canManage} />
    </>
  );
}

export function ScheduleSummary({ schedule, all }: { schedule: NamedSchedule; all: NamedSchedule[] }): ReactNode {
  const { timing, timeZone, parentId, parentName, paused, feed, preScript, postScript } = schedule;
  const children = all.filter((other) => other.parentId === schedule.id);
  const scripts = [preScript.trim() && 'Pre script', postScript.trim() && 'Post script'].filter(Boolean);
  const zone = parentId ? (schedule.evenIfParentFails ? 'even if it fails' : 'if it succeeds') : timeZone;
  const items = [
    { label: 'Runs', value: `${describeTiming(timing, parentName)}, ${zone}` },
    (paused || !parentId) && {
      label: 'Next',
      value: (
        <div className="flex flex-col items-start gap-1">
          <NextRun schedule={schedule} />
          {!paused && <NextRuns schedule={schedule} count={3} />}
        </div>
      ),
    },
    { label: 'Feed', value: feed === 'full' ? 'Full' : 'Delta: nobody goes missing' },
    scripts.length > 0 && { label: 'Scripts', value: scripts.join(', ') },
    children.length > 0 && {
      label: 'Then',
      value: children.map(({ id, name }) => (
        <Link key={id} href={scheduleHref(id)} className="link block">
          {name}
        </Link>
      )),
    },
  ];
  return <DescriptionList items={items.filter((item) => item !== false)} />;
}
