import type { Fault } from '@/lib/history/types';
import type { FieldMap, MapDefinition } from '@/lib/maps/schema';
import type { Cell } from '@/lib/staging/types';
import { cleanText, foldKey } from '@/lib/targets/key-text';
import type { ValueReader } from '@/lib/targets/values/types';
import type { FieldInput } from '../row';

const QUOTED_CHARACTERS = 200;

/** A field map as messages name it. */
export interface FieldNames {
  /** The staging column; a script has none. */
  source?: string;
  field: string;
}

export function quoted(text: string): string {
  const shown = text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS).toWellFormed()}…` : text;
  return `“${shown.replaceAll('\0', '␀')}”`;
}

export function labelOf({ source, field }: FieldNames): string {
  return source ?? `The script for ${field}`;
}

/** A fault of one value. `phrase` follows the value. */
export function valueFault(names: FieldNames, value: string, reason: Fault['reason'], phrase: string): Fault {
  const state = reason === 'invalid_value' ? 'error' : 'skipped';
  return { state, reason, ...names, value, message: `${labelOf(names)}: ${quoted(value)} ${phrase}` };
}

/** Turns a cell into what it means for one field: cleaned, mapped, and converted by `values`. */
export function cellReader(
  map: MapDefinition,
  field: FieldMap,
  names: FieldNames,
  values: ValueReader,
): (cell: Cell) => FieldInput {
  const blank = (field.copyEmpty ?? map.copyEmptyFields) ? null : undefined;
  const { nullValue } = map;
  const replace = field.values && valueMapping(field.values);
  return (cell) => {
    if (cell === undefined) return undefined;
    const isText = typeof cell === 'string';
    const cleaned = cleanText(isText ? cell : cell.text);
    const replacement = replace?.(cleaned);
    const text = replacement ?? cleaned;
    if (text === '') return blank;
    if (text === nullValue) return null;
    const value = values.read(isText || replacement !== undefined ? text : cell);
    return typeof value === 'string' ? value : valueFault(names, text, 'invalid_value', value.problem);
  };
}

/** The exact spelling wins; failing that, case does not matter. */
export function valueMapping(values: Record<string, string>): (text: string) => string | undefined {
  const pairs = Object.entries(values);
  const exact = new Map(pairs.map(([from, to]) => [cleanText(from), cleanText(to)]));
  const folded = new Map(pairs.reverse().map(([from, to]) => [foldKey(from), cleanText(to)]));
  return (text) => exact.get(text) ?? folded.get(foldKey(text));
}
