import { compactMap, isSameJson } from './map-file';
import type { FieldMap, MapDefinition } from './schema';

/** One difference between two versions. A side is null where that version lacks the thing. */
export interface MapChange {
  /** A key of the map file, after the target field if it belongs to a field map. */
  subject: string;
  before: string | null;
  after: string | null;
}

function show(value: unknown): string | null {
  if (value === undefined || value === null) return null;
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function compareSettings(prefix: string, before: object, after: object): MapChange[] {
  const [old, current] = [before, after].map((settings) => new Map(Object.entries(settings)));
  return [...new Set([...old.keys(), ...current.keys()])]
    .filter((key) => !isSameJson(old.get(key), current.get(key)))
    .map((key) => ({ subject: prefix + key, before: show(old.get(key)), after: show(current.get(key)) }));
}

function describeField(definition: MapDefinition, field: FieldMap | undefined): string | null {
  if (!field) return null;
  const { target, source, ...settings } = compactMap({ ...definition, fields: [field] }).fields[0];
  const details = Object.entries(settings).map(([key, value]) =>
    value === true ? key : `${key}: ${JSON.stringify(value)}`,
  );
  return [...(source ? [`from ${source}`] : []), ...details].join(', ');
}

function scriptsByPlace({ scripts }: MapDefinition): Record<string, unknown> {
  const seen = new Map<string, number>();
  const entries = scripts.flatMap(({ when, script, order, active }) => {
    const count = (seen.get(when) ?? 0) + 1;
    seen.set(when, count);
    const name = `${when} script${count > 1 ? ` ${count}` : ''}`;
    return [
      [name, script],
      [`${name} · order`, order === 100 ? undefined : order],
      [`${name} · active`, active ? undefined : false],
    ];
  });
  return Object.fromEntries(entries);
}

/** Each limit of a guard, and each part of the full-feed setting, as a setting of its own. */
function safetySettings({ guards, missing }: MapDefinition): Record<string, unknown> {
  const limits = Object.entries(guards).flatMap(([name, { on, ...numbers }]) => [
    [`${name} guard`, on ? 'on' : 'off'],
    ...Object.entries(numbers).map(([limit, value]) => [`${name} guard · ${limit}`, value]),
  ]);
  const marks = Object.entries(missing?.set ?? {}).map(([field, text]) => [`missing records · set ${field}`, text]);
  return {
    'full feed': missing ? 'on' : 'off',
    ...Object.fromEntries(marks),
    'missing records · need approval': missing?.requireApproval ? 'yes' : 'no',
    ...Object.fromEntries(limits),
  };
}

const COMPARED_APART = { fields: null, scripts: null, guards: null, missing: null };

export function compareMaps(before: MapDefinition, after: MapDefinition): MapChange[] {
  const [old, current] = [before, after].map(({ fields }) => new Map(fields.map((field) => [field.target, field])));
  const fieldChanges = [...new Set([...current.keys(), ...old.keys()])].flatMap((target) => {
    const [was, is] = [old.get(target), current.get(target)];
    if (was && is) return compareSettings(`${target} · `, was, is);
    return { subject: target, before: describeField(before, was), after: describeField(after, is) };
  });
  const sharedOrder = (fields: typeof old) => ({
    'order of fields': [...fields.keys()].filter((target) => old.has(target) && current.has(target)).join(', '),
  });
  return [
    ...compareSettings('', { ...before, ...COMPARED_APART }, { ...after, ...COMPARED_APART }),
    ...compareSettings('', safetySettings(before), safetySettings(after)),
    ...fieldChanges,
    ...compareSettings('', sharedOrder(old), sharedOrder(current)),
    ...compareSettings('', scriptsByPlace(before), scriptsByPlace(after)),
  ];
}
