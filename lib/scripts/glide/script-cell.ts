import type { TypedCell } from '@/lib/staging/types';
import type { ValueType } from '@/lib/targets/types';
import type { ScriptValue } from './wire';

/** The cell that a file would need to hold to give a field of this type the script's value. */
export function scriptCell(value: ScriptValue, type: ValueType): string | TypedCell {
  if (typeof value === 'string') return value;
  switch (value.type) {
    case 'record':
      return value.text;
    case 'json':
      return type.kind === 'json' || type.kind === 'array' ? value.json : value.text;
    case 'moment':
      if (type.kind === 'date') return { type: 'date', text: value.text.slice(0, 10) };
      if (type.kind === 'time') return value.text.slice(11);
      if (type.kind !== 'datetime') return value.text;
      return { type: 'date', text: value.text.replace(' ', 'T') + (type.zoned ? 'Z' : '') };
    default:
      return value;
  }
}
