import Link from 'next/link';
import type { ReactNode } from 'react';
import { AuditSubject } from '@/components/audit/audit-subject';
import { Avatar } from '@/components/ui/avatar';
import { buttonClass } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import { Time } from '@/components/ui/time';
import type { AuditEntry } from '@/lib/audit/list-audit';

export function ActivityPanel({ entries }: { entries: AuditEntry[] }): ReactNode {
  return (
    <Panel
      flush
      title="Recent activity"
      actions={
        <Link href="/audit" className={buttonClass({ variant: 'ghost', size: 'sm' })}>
          Audit log
        </Link>
      }
    >
      <ul className="divide-y">
        {entries.map((entry) => (
          <li key={entry.id} className="flex h-9 items-center gap-2.5 px-3">
            <Avatar name={entry.actorName} />
            <p className="min-w-0 flex-1 truncate">
              <span className="font-medium">{entry.actorName}</span>{' '}
              <span className="inline-block text-muted first-letter:lowercase">{entry.action}</span>
              <span className="text-muted"> · </span>
              <AuditSubject entry={entry} />
            </p>
            <span className="text-muted text-xs">
              <Time value={entry.createdAt} />
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
