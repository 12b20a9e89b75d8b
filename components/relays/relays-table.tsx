import { RadioTower } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Column } from '@/components/data-table/column';
import { SimpleTable } from '@/components/data-table/simple-table';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import { Time } from '@/components/ui/time';
import type { Relay } from '@/lib/relays/relays';
import { RelayActions } from './relay-dialogs';
import { RelayHealth } from './relay-health';

const COLUMNS: Column<Relay>[] = [
  { id: 'name', header: 'Name', cell: ({ name }) => <span className="font-medium">{name}</span> },
  { id: 'health', header: 'Health', cell: (relay) => <RelayHealth relay={relay} /> },
  { id: 'seen', header: 'Last heard from', cell: ({ lastSeenAt }) => <Time value={lastSeenAt} /> },
  { id: 'machine', header: 'Machine', mono: true, cell: ({ machine }) => machine },
  { id: 'version', header: 'Version', cell: ({ version }) => version },
  {
    id: 'sources',
    header: 'Data sources',
    wrap: true,
    cell: ({ sources }) =>
      sources.map(({ id, name }) => (
        <Link key={id} href={`/sources/${id}`} prefetch={false} className="link mr-3">
          {name}
        </Link>
      )),
  },
];

const ACTIONS: Column<Relay> = {
  id: 'actions',
  header: <span className="sr-only">Actions</span>,
  align: 'right',
  cell: ({ id, name }) => <RelayActions id={id} name={name} />,
};

export function RelaysTable({ relays, canManage }: { relays: Relay[]; canManage: boolean }): ReactNode {
  return (
    <Panel flush>
      <SimpleTable
        label="Relays"
        columns={canManage ? [...COLUMNS, ACTIONS] : COLUMNS}
        rows={relays}
        rowId={({ id }) => id}
        empty={
          <EmptyState icon={<RadioTower />} title="No relays">
            You need one only for a server that Rowgate cannot reach. An admin adds it here, starts it with one command,
            and then chooses it in a source’s connection.
          </EmptyState>
        }
      />
    </Panel>
  );
}
