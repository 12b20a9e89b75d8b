import Link from 'next/link';
import type { ReactNode } from 'react';
import { ChangeDiff } from '@/components/runs/change-diff';
import { Badge } from '@/components/ui/badge';
import { formatNumber } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { Time } from '@/components/ui/time';
import type { Tone } from '@/components/ui/tones';
import type { Timeline, TimelineEvent } from '@/lib/history/timeline/read-timeline';
import { OriginLine } from './origin-line';

const KINDS = { insert: ['Inserted', 'success'], update: ['Updated', 'info'], delete: ['Deleted', 'danger'] } as const;

function badgeOf(event: TimelineEvent): readonly [label: string, tone: Tone] {
  if ('undo' in event) return event.undo.conflict ? ['Kept by an undo', 'warning'] : ['Reverted', 'neutral'];
  const { kind, cause } = event.change;
  if ('person' in event) return [kind === 'insert' ? 'Created' : 'Edited', 'neutral'];
  if (event.origin.isRepair) return ['Repaired', 'accent'];
  if (cause === 'missing') return ['Missing from the feed', 'warning'];
  const [label, tone] = KINDS[kind];
  return [{ row: label, script: `${label} by a script`, foreign_insert: `${label} as a reference` }[cause], tone];
}

function Source({ event }: { event: TimelineEvent }): ReactNode {
  if ('person' in event) return <span className="text-muted">By hand, by {event.person}</span>;
  if ('origin' in event) return <OriginLine origin={event.origin} />;
  const { runId, undoneBy, conflict } = event.undo;
  return (
    <>
      {undoneBy} undid{' '}
      <Link className="link" href={`/runs/${runId}`} prefetch={false}>
        run {runId}
      </Link>
      . {conflict}
    </>
  );
}

export function TimelineFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <Panel flush title="History" description="What runs and people did to this record, newest first.">
      {typeof children === 'string' ? <p className="p-3 text-muted">{children}</p> : children}
    </Panel>
  );
}

export async function TimelinePanel({ timeline }: { timeline: Promise<Timeline> }): Promise<ReactNode> {
  const { events, total } = await timeline;
  if (total === 0) return <TimelineFrame>No run has changed this record.</TimelineFrame>;
  return (
    <TimelineFrame>
      <ol className="divide-y">
        {events.map((event, index) => {
          const [label, tone] = badgeOf(event);
          return (
            <li key={index} className="flex flex-col gap-2 p-3">
              <p className="flex items-center gap-2">
                <Badge tone={tone}>{label}</Badge>
                {'origin' in event && event.origin.status === 'undone' && <Badge>Run since undone</Badge>}
                <span className="ml-auto text-muted text-xs">
                  <Time value={event.at} />
                </span>
              </p>
              <p>
                <Source event={event} />
              </p>
              {'diffs' in event && <ChangeDiff diffs={event.diffs} />}
            </li>
          );
        })}
        {total > events.length && (
          <li className="p-3">
            <Link className="link" href={`?events=${events.length * 5}`} scroll={false} prefetch={false}>
              Show earlier ({formatNumber(total - events.length)})
            </Link>
          </li>
        )}
      </ol>
    </TimelineFrame>
  );
}
