'use client';

import { Download, Power, Trash2, Undo2, Upload } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { activateMap, removeMap } from '@/app/(console)/maps/actions';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { formatCount } from '@/components/ui/format';
import { Menu, MenuItem, MenuSeparator } from '@/components/ui/menu';
import { toast } from '@/components/ui/toast';
import { useAction } from '@/components/ui/use-action';
import { messageOf } from '@/lib/errors';
import type { SavedMap } from '@/lib/maps/find-map';
import { parseMapFile } from '@/lib/maps/map-file';
import type { MapDefinition } from '@/lib/maps/schema';
import { useMapFilePicker } from '../use-map-file-picker';

interface MapMenuProps {
  map: SavedMap | undefined;
  readOnly: boolean;
  dirty: boolean;
  onDiscard: () => void;
}

export function MapMenu({ map, readOnly, dirty, onDiscard }: MapMenuProps): ReactNode {
  const router = useRouter();
  const { reset } = useFormContext<MapDefinition>();
  const [deleting, setDeleting] = useState(false);
  const activate = useAction(activateMap);
  const picker = useMapFilePicker((text) => {
    try {
      const definition = parseMapFile(text);
      reset({ ...definition, name: map?.name ?? definition.name });
      toast('The map file is in the editor. Check the preview, then save.');
    } catch (error) {
      toast(messageOf(error), 'danger');
    }
  });
  return (
    <>
      {!readOnly && picker.input}
      <Menu>
        {map && (
          <MenuItem asChild>
            <a download href={`/api/maps/${map.id}/file`}>
              <Download /> {dirty ? 'Download the saved map file' : 'Download the map file'}
            </a>
          </MenuItem>
        )}
        {!readOnly && (
          <>
            <MenuItem onSelect={picker.open}>
              <Upload /> Replace with a map file
            </MenuItem>
            <MenuItem disabled={!dirty} onSelect={onDiscard}>
              <Undo2 /> Discard changes
            </MenuItem>
          </>
        )}
        {!readOnly && map && (
          <>
            <MenuSeparator />
            <MenuItem onSelect={() => activate.run({ id: map.id, active: !map.active })}>
              <Power /> {map.active ? 'Deactivate' : 'Activate'}
            </MenuItem>
            <MenuItem danger onSelect={() => setDeleting(true)}>
              <Trash2 /> Delete
            </MenuItem>
          </>
        )}
      </Menu>
      {map && (
        <ConfirmDialog
          danger
          open={deleting}
          onOpenChange={setDeleting}
          title={`Delete ${map.name}?`}
          description={`This deletes the map and its ${formatCount(map.version, 'version')} for good. Its runs, and the records that they wrote, stay. To only stop it running, deactivate it.`}
          confirmLabel="Delete map"
          onConfirm={() => removeMap(map.id)}
          onSuccess={() => router.replace('/maps')}
          success="The map is deleted."
        />
      )}
    </>
  );
}
