import clsx from 'clsx';
import { Braces, Contact, Database, FolderSync, Globe, type LucideIcon } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Page, PageHeader } from '@/components/ui/page';
import type { DataSource } from '@/db/schema/staging';
import { findConnection } from '@/lib/connectors/connections';
import { KIND_LABELS } from '@/lib/connectors/describe-settings';
import type { Kind } from '@/lib/connectors/settings';
import { listRelays } from '@/lib/relays/relays';
import { RemoveConnection } from './connection-buttons';
import { ConnectionForm } from './connection-form';

const KINDS: [kind: Kind, icon: LucideIcon, gives: string][] = [
  ['sftp', FolderSync, 'Files from a folder'],
  ['postgres', Database, 'A table or a query'],
  ['mysql', Database, 'A table or a query'],
  ['ldap', Contact, 'A directory’s entries'],
  ['http', Globe, 'A file or JSON pages'],
  ['script', Braces, 'Rows that a script makes'],
];

/** Without a source, it makes a new one. */
export async function ConnectionPage({ source, wanted }: { source?: DataSource; wanted: unknown }): Promise<ReactNode> {
  const [saved, relays] = await Promise.all([source && findConnection(source.id), listRelays()]);
  const chosen = KINDS.find(([kind]) => kind === wanted)?.[0] ?? saved?.settings.kind ?? 'sftp';
  const parent = source ? [{ label: source.name, href: `/sources/${source.id}` }] : [];
  return (
    <Page narrow>
      <PageHeader
        title={saved ? 'Edit connection' : 'Connect a source'}
        breadcrumbs={[{ label: 'Data sources', href: '/sources' }, ...parent]}
        description="Rowgate fetches the rows itself. Passwords, keys and tokens are encrypted, and are never shown again."
        actions={saved && <RemoveConnection dataSourceId={saved.dataSourceId} />}
      />
      <nav aria-label="Kind of source" className="grid grid-cols-2 gap-2 sm:grid-cols-3">
        {KINDS.map(([kind, Icon, gives]) => (
          <Link
            key={kind}
            href={`?kind=${kind}`}
            replace
            prefetch={false}
            aria-current={kind === chosen ? 'true' : undefined}
            className={clsx(
              'flex gap-2.5 rounded-lg border px-3 py-2',
              kind === chosen ? 'border-accent bg-accent-soft' : 'bg-surface hover:bg-subtle',
            )}
          >
            <Icon className={clsx('mt-0.5', kind === chosen ? 'text-accent' : 'text-muted')} />
            <span>
              <span className="block font-medium">{KIND_LABELS[kind]}</span>
              <span className="block text-muted text-xs">{gives}</span>
            </span>
          </Link>
        ))}
      </nav>
      <ConnectionForm key={chosen} kind={chosen} relays={relays} dataSourceId={source?.id} saved={saved} />
    </Page>
  );
}
