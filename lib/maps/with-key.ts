import { isScriptedId } from '@/lib/transform/map-names';
import type { MapDefinition } from './schema';

/** The map with these mapped fields as its whole key. A script that picked the record's id has no other use, so it goes. */
export function withKey<Definition extends Pick<MapDefinition, 'fields' | 'fallbackKeys'>>(
  map: Definition,
  key: string[],
): Definition {
  const fields = map.fields
    .filter((field) => !isScriptedId(field))
    .map((field) => {
      const coalesce = key.includes(field.target);
      return { ...field, coalesce, coalesceEmpty: coalesce && field.coalesceEmpty };
    });
  const isStillFallback = (name: string) => fields.some(({ target, coalesce }) => target === name && !coalesce);
  return { ...map, fields, fallbackKeys: map.fallbackKeys.filter(isStillFallback) };
}
