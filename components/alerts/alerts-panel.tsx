import { ChevronRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Panel } from '@/components/ui/panel';
import { Time } from '@/components/ui/time';
import type { AlertDelivery } from '@/db/schema/alerts';
import { type ListedAlert, listAlerts } from '@/lib/alerts/list-alerts';
import { ALERT_TITLES, type AlertKind } from '@/lib/alerts/types';

const WARNINGS: AlertKind[] = ['file_late', 'run_held', 'feed_waiting', 'rows_to_review', 'archive_failed'];

/** Nothing at all when there are none. */
export function AlertsPanel({ title = 'Alerts', alerts }: { title?: string; alerts: ListedAlert[] }): ReactNode {
  if (!alerts.length) return null;
  return (
    <Panel flush title={title}>
      <ul aria-label={title} className="divide-y">
        {alerts.map((alert) => (
          <AlertRow key={alert.id} alert={alert} />
        ))}
      </ul>
    </Panel>
  );
}

export async function FeedAlerts({ dataSourceId }: { dataSourceId: number }): Promise<ReactNode> {
  return <AlertsPanel alerts={await listAlerts({ dataSourceId })} />;
}

export function AlertRow({ alert }: { alert: ListedAlert }): ReactNode {
  const { kind, subject, message, link, createdAt, resolvedAt, deliveries } = alert;
  const tone = WARNINGS.includes(kind) ? 'warning' : 'danger';
  return (
    <li>
      <Link
        href={link}
        prefetch={false}
        className="flex items-center gap-3 px-3 py-2.5 -outline-offset-2 hover:bg-subtle"
      >
        <span className="w-28 shrink-0">
          <Badge tone={resolvedAt ? 'neutral' : tone}>{ALERT_TITLES[kind]}</Badge>
        </span>
        <span className="wrap-anywhere min-w-0 flex-1">
          <span className="line-clamp-2">
            <span className="mr-1 font-medium">{subject}</span> <span className="text-muted">{message}</span>
          </span>
          <Deliveries deliveries={deliveries} />
        </span>
        <span className="text-muted text-xs max-sm:hidden">
          {resolvedAt && 'Resolved '}
          <Time value={resolvedAt ?? createdAt} />
        </span>
        <ChevronRight className="text-muted" />
      </Link>
    </li>
  );
}

function stateOf({ sentAt, error, nextAttemptAt }: AlertDelivery): string {
  if (sentAt) return 'Sent to';
  if (error) return nextAttemptAt ? 'Still trying to reach' : 'Could not reach';
  return nextAttemptAt ? 'To be sent to' : 'Resolved before it was sent to';
}

function Deliveries({ deliveries }: { deliveries: AlertDelivery[] }): ReactNode {
  return [...new Set(deliveries.map(stateOf))].map((state) => {
    const alike = deliveries.filter((delivery) => stateOf(delivery) === state);
    const errors = [...new Set(alike.flatMap(({ error }) => error ?? []))];
    return (
      <span key={state} className={`block text-xs ${errors.length ? 'text-danger' : 'text-muted'}`}>
        {state} {alike.map(({ recipient }) => recipient).join(', ')}. {errors.join(' ')}
      </span>
    );
  });
}
