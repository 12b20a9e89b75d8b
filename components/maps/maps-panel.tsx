import { Plus, Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { WorkerSyncLink } from '@/components/templates/worker-sync-link';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import { listMaps } from '@/lib/maps/list-maps';
import { MapsTable } from './maps-table';

interface MapsPanelProps {
  stagingTableId: number;
  /** A loaded set, from which a new map is proposed. */
  importSetId?: number;
  canManage: boolean;
}

export async function MapsPanel({ stagingTableId, importSetId, canManage }: MapsPanelProps): Promise<ReactNode> {
  const maps = (await listMaps(stagingTableId)).at(0)?.maps;
  const newMap = canManage && importSetId !== undefined && (
    <>
      <WorkerSyncLink importSetId={importSetId} size={maps ? 'sm' : 'md'} />
      <LinkButton
        href={`/maps/new?importSet=${importSetId}`}
        size={maps ? 'sm' : 'md'}
        variant={maps ? 'secondary' : 'primary'}
      >
        <Plus /> New map
      </LinkButton>
    </>
  );
  return (
    <Panel
      flush
      title="Maps"
      description={maps && maps.length > 1 && 'The active ones run in this order, in one transaction.'}
      actions={maps && newMap}
    >
      {maps ? (
        <MapsTable label="Maps" {...{ maps, canManage, importSetId }} />
      ) : (
        <EmptyState icon={<Waypoints />} title="No map yet" actions={newMap}>
          A map says which table these rows go into.{' '}
          {importSetId === undefined ? 'Load a file first.' : 'Rowgate proposes one from the columns.'}
        </EmptyState>
      )}
    </Panel>
  );
}
