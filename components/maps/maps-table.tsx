'use client';

import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { activateMap, reorderMap } from '@/app/(console)/maps/actions';
import { SimpleTable } from '@/components/data-table/simple-table';
import { Badge, StatusBadge } from '@/components/ui/badge';
import { IconButton } from '@/components/ui/button';
import { Switch } from '@/components/ui/switch';
import { Time } from '@/components/ui/time';
import { useAction } from '@/components/ui/use-action';
import type { MapSummary } from '@/lib/maps/list-maps';

interface MapsTableProps {
  label: string;
  /** Of one staging table, in order. */
  maps: MapSummary[];
  canManage: boolean;
  /** The set for the editor to preview. */
  importSetId?: number;
}

export function MapsTable({ label, maps, canManage, importSetId }: MapsTableProps): ReactNode {
  const activate = useAction(activateMap);
  const reorder = useAction(reorderMap);
  const order = (map: MapSummary) => (
    <span className="flex items-center gap-0.5">
      <span className="w-5 tabular-nums">{maps.indexOf(map) + 1}</span>
      {canManage && maps.length > 1 && (
        <>
          <IconButton
            label={`Run ${map.name} earlier`}
            disabled={map === maps[0]}
            onClick={() => reorder.run({ id: map.id, direction: 'earlier' })}
          >
            <ArrowUp />
          </IconButton>
          <IconButton
            label={`Run ${map.name} later`}
            disabled={map === maps.at(-1)}
            onClick={() => reorder.run({ id: map.id, direction: 'later' })}
          >
            <ArrowDown />
          </IconButton>
        </>
      )}
    </span>
  );
  return (
    <SimpleTable
      label={label}
      rows={maps}
      rowId={({ id }) => id}
      rowHref={({ id }) => `/maps/${id}${importSetId ? `?importSet=${importSetId}` : ''}`}
      columns={[
        { id: 'name', header: 'Map', cell: ({ name }) => name },
        { id: 'target', header: 'Target', mono: true, className: 'w-44 max-w-44!', cell: ({ target }) => target },
        {
          id: 'key',
          header: 'Key',
          mono: true,
          className: 'w-44 max-w-44!',
          cell: ({ keys }) => keys.join(' + ') || <Badge tone="warning">None</Badge>,
        },
        { id: 'fields', header: 'Fields', align: 'right', className: 'w-16', cell: ({ fieldCount }) => fieldCount },
        { id: 'version', header: 'Version', align: 'right', className: 'w-20', cell: ({ version }) => version },
        {
          id: 'run',
          header: 'Last run',
          className: 'w-56 text-muted',
          cell: ({ lastRun }) =>
            lastRun ? (
              <span className="flex items-center gap-2">
                <StatusBadge status={lastRun.status} />
                <Time value={lastRun.createdAt} />
              </span>
            ) : (
              'Never'
            ),
        },
        {
          id: 'active',
          header: 'Active',
          className: 'w-16',
          cell: ({ id, name, active }) => (
            <Switch
              aria-label={`${name} is active`}
              checked={active}
              disabled={!canManage}
              onChange={() => activate.run({ id, active: !active })}
            />
          ),
        },
        { id: 'order', header: 'Order', className: 'w-28 py-0', cell: order },
      ]}
    />
  );
}
