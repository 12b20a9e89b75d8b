import { MAP_DEFAULTS } from '@/lib/maps/map-file';
import type { FieldMap, MapDefinition } from '@/lib/maps/schema';

export type FieldsPatch = Pick<MapDefinition, 'fields' | 'fallbackKeys'>;

export function newField(start: Partial<FieldMap>): FieldMap {
  return { ...MAP_DEFAULTS.fields[0], source: '', target: '', ...start };
}

/** Applies an edit, and drops the settings that it leaves without meaning. */
export function editField(field: FieldMap, patch: Partial<FieldMap>): FieldMap {
  if (patch.target !== undefined && patch.target !== field.target) {
    const { source, script, coalesce, caseSensitive, coalesceEmpty, copyEmpty } = field;
    return newField({ source, script, coalesce, caseSensitive, coalesceEmpty, copyEmpty, ...patch });
  }
  const isOtherSource = 'source' in patch && patch.source !== field.source;
  return {
    ...field,
    ...(isOtherSource && { dateFormat: undefined, decimalSeparator: undefined }),
    ...(patch.coalesce === false && { coalesceEmpty: false }),
    ...patch,
  };
}

/** The new field maps, with the fallback keys that still make sense beside them. */
export function withFields({ fallbackKeys }: FieldsPatch, fields: FieldMap[]): FieldsPatch {
  return { fields, fallbackKeys: fallbackKeys.filter((key) => fields.some(({ target }) => target === key)) };
}
