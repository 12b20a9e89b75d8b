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

/**
 * The key that a diagnosis advises, compared without regard to case. An old key of one field becomes the first
 * fallback, so that whatever matched before still does. Null if the map does not fill all those fields.
 */
export function withAdvisedKey(map: MapDefinition, key: string[]): MapDefinition | null {
  if (!key.length || !key.every((target) => map.fields.some((field) => field.target === target))) return null;
  const old = map.fields.filter((field) => field.coalesce).map((field) => field.target);
  const fields = map.fields.map((field) => (key.includes(field.target) ? { ...field, caseSensitive: false } : field));
  const fallbackKeys = [...new Set([...(old.length === 1 ? old : []), ...map.fallbackKeys])];
  return withKey({ ...map, fields, fallbackKeys }, key);
}
