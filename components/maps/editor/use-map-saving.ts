import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { saveEditedMap } from '@/app/(console)/maps/actions';
import { toast } from '@/components/ui/toast';
import type { ColumnFormats } from '@/lib/history/types';
import type { SavedMap } from '@/lib/maps/find-map';
import { withFormats } from '@/lib/maps/map-fields';
import { isSameJson } from '@/lib/maps/map-file';
import type { MapDefinition } from '@/lib/maps/schema';
import { useDefinition } from './map-form';

/** The version that the edits started from. A new map has no id, and version 0. */
export interface Base {
  id?: number;
  version: number;
  definition: MapDefinition;
}

export interface MapSaving {
  base: Base;
  /** Whether the person has changed anything. */
  dirty: boolean;
  /** Whether saving would make a version. */
  unsaved: boolean;
  /** A version that someone else saved during the edits. */
  theirs: SavedMap | undefined;
  pending: boolean;
  error: string | undefined;
  /** Answers the map's id, or null if it was not saved. */
  save(overVersion?: number): Promise<number | null>;
  discard(): void;
}

export function useMapSaving(
  start: Base,
  map: SavedMap | undefined,
  stagingTableId: number,
  formats: ColumnFormats,
): MapSaving {
  const router = useRouter();
  const { handleSubmit, reset } = useFormContext<MapDefinition>();
  const definition = useDefinition();
  const [base, setBase] = useState(start);
  const [pending, setPending] = useState(false);
  const [error, setError] = useState<string>();
  const dirty = !isSameJson(definition, base.definition);
  const unsaved = base.id === undefined || !isSameJson(withFormats(definition, formats), base.definition);
  const newer = map && map.version > base.version && !pending ? map : undefined;

  useEffect(() => {
    if (!newer || dirty) return;
    setBase(newer);
    reset(newer.definition);
  }, [newer, dirty, reset]);

  // Coming back to the window is the moment to learn of another admin's save, before editing further.
  useEffect(() => {
    if (base.id === undefined) return;
    const refresh = () => router.refresh();
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, [base.id, router]);

  async function send(valid: MapDefinition, baseVersion: number): Promise<number | null> {
    const shown = withFormats(valid, formats);
    // The form takes what is sent before the reply comes, so that edits made meanwhile are kept.
    reset(shown);
    const result = await saveEditedMap({ stagingTableId, mapId: base.id, baseVersion, definition: shown });
    if (base.id !== undefined) router.refresh();
    if (!result.ok) {
      setError(result.error);
      toast('The map is not saved.', 'danger');
      return null;
    }
    setBase({ ...result.data, definition: shown });
    toast(`Saved as version ${result.data.version}.`);
    return result.data.id;
  }

  async function save(overVersion = base.version): Promise<number | null> {
    if (!unsaved) return base.id ?? null;
    let id: number | null = null;
    setError(undefined);
    setPending(true);
    await handleSubmit(
      async (valid) => {
        id = await send(valid, overVersion);
      },
      () => toast('The map is not saved. Correct what is marked in red.', 'danger'),
    )().catch(() =>
      setError('Rowgate did not answer, so the map may not be saved. Check your connection, and save again.'),
    );
    setPending(false);
    return id;
  }

  function discard(): void {
    setError(undefined);
    reset(base.definition);
  }

  return { base, dirty, unsaved, theirs: dirty ? newer : undefined, pending, error, save, discard };
}
