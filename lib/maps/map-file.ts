import { messageOf, RowgateError } from '@/lib/errors';
import type { GuardSettings } from './guard-settings';
import { parseMap } from './parse-map';
import { type MapDefinition, type MapInput, mapSchema } from './schema';

export const MAP_DEFAULTS = mapSchema.parse({ name: '-', target: '-', fields: [{ source: '-', target: '-' }] });
const REQUIRED_KEYS = ['name', 'target', 'fields', 'source'];

export function isSameJson(first: unknown, second: unknown): boolean {
  return canonicalJson(first) === canonicalJson(second);
}

/** Without regard to the order of keys, which jsonb does not keep. */
function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

function withoutDefaults<Settings extends object>(settings: Settings, defaults: Settings): Partial<Settings> {
  const entries = Object.entries(settings).filter(
    ([key, value]) => REQUIRED_KEYS.includes(key) || !isSameJson(value, defaults[key as keyof Settings]),
  );
  return Object.fromEntries(entries) as Partial<Settings>;
}

/** A map as a person would write it: with only the settings that differ from the defaults. */
export function compactMap(definition: MapDefinition): MapInput {
  const fields = definition.fields.map((field) => withoutDefaults(field, MAP_DEFAULTS.fields[0]));
  const compact = withoutDefaults(definition, MAP_DEFAULTS);
  const guards = Object.entries(withoutDefaults(definition.guards, MAP_DEFAULTS.guards)).map(([name, limits]) => [
    name,
    withoutDefaults(limits, MAP_DEFAULTS.guards[name as keyof GuardSettings]),
  ]);
  return { ...compact, ...(compact.guards && { guards: Object.fromEntries(guards) }), fields } as MapInput;
}

export function printMapFile(definition: MapDefinition): string {
  return `${JSON.stringify(compactMap(definition), null, 2)}\n`;
}

export function parseMapFile(text: string): MapDefinition {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new RowgateError('invalid', `The map file is not JSON: ${messageOf(error)}`);
  }
  return parseMap(json);
}
