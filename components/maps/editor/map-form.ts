import { useMemo } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { MapDefinition } from '@/lib/maps/schema';

export interface MapForm {
  /** The map as it stands now, for use in a handler. */
  current(): MapDefinition;
  patch(change: Partial<MapDefinition>): void;
}

/** The map being edited, which may not be valid yet. The caller redraws at each edit. */
export function useDefinition(): MapDefinition {
  return useWatch<MapDefinition>() as MapDefinition;
}

export function useMapForm(): MapForm {
  const { getValues, setValue } = useFormContext<MapDefinition>();
  return useMemo(
    () => ({
      current: () => getValues(),
      patch(change) {
        for (const [key, value] of Object.entries(change)) setValue(key as keyof MapDefinition, value);
      },
    }),
    [getValues, setValue],
  );
}
