import { Plus, Waypoints } from 'lucide-react';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { MapsTable } from '@/components/maps/maps-table';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { can } from '@/lib/auth/actor';
import { listMaps } from '@/lib/maps/list-maps';

export const metadata: Metadata = { title: 'Maps' };

export default async function MapsPage(): Promise<ReactNode> {
  const canManage = can(await requireActor('read'), 'manage');
  const groups = await listMaps();
  const newMap = canManage && (
    <LinkButton href="/maps/new" variant="primary">
      <Plus /> New map
    </LinkButton>
  );
  return (
    <Page>
      <PageHeader
        title="Transform maps"
        description="A map says which column fills which field, and how a row finds its record. A staging table’s active maps run in order."
        actions={groups.length > 0 && newMap}
      />
      {groups.map(({ stagingTable, maps }) => (
        <Panel key={stagingTable.id} flush title={stagingTable.label}>
          <MapsTable label={`Maps of ${stagingTable.label}`} maps={maps} canManage={canManage} />
        </Panel>
      ))}
      {groups.length === 0 && (
        <Panel>
          <EmptyState icon={<Waypoints />} title="No maps yet" actions={newMap}>
            {canManage
              ? 'Choose a loaded file and a table, and Rowgate proposes the map.'
              : 'They appear here once an admin makes one.'}
          </EmptyState>
        </Panel>
      )}
    </Page>
  );
}
