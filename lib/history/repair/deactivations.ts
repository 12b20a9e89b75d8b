import type { MapDefinition } from '@/lib/maps/schema';
import { asStored } from '@/lib/targets/display-values';
import { foldKey } from '@/lib/targets/key-text';
import type { TargetColumn, TargetTable } from '@/lib/targets/types';
import type { Fields } from './types';

const MEANS_LIVE = /^(u_)?(is_?)?(active|enabled|current|valid)$/i;
const MEANS_RETIRED = /inactive|disabled|deleted|archived|retired|duplicate/i;
const MOST_CHOICES = 20;

/** A way to mark a duplicate as out of use. */
export interface Deactivation {
  id: string;
  label: string;
  values: Fields;
}

function setting(values: Fields): Deactivation {
  const parts = Object.entries(values).map(([field, value]) => `${field} to ${value ?? 'empty'}`);
  return { id: JSON.stringify(values), label: `Set ${parts.join(' and ')}`, values };
}

function storedValue(column: TargetColumn, text: string): string | null {
  const choice = column.choices?.values.find(({ value, label }) => [value, label].map(foldKey).includes(foldKey(text)));
  return choice?.value ?? (text.trim() ? asStored(column, text) : null);
}

/** The best guess comes first: what the map does to a missing record, or else a field that plainly means this. */
export function listDeactivations(table: TargetTable, map?: MapDefinition): Deactivation[] {
  const columns = table.columns.filter((column) => !column.generated && !column.protected && !column.reference);
  const asMissing = columns.flatMap((column) => {
    const text = map?.missing?.set[column.name];
    return text === undefined ? [] : [[column.name, storedValue(column, text)]];
  });
  const settings = columns.flatMap(({ name, type, choices }) => {
    if (type.kind === 'boolean') {
      const isPlain = (value: string) => (value === 'true' ? MEANS_RETIRED : MEANS_LIVE).test(name);
      return ['false', 'true'].map((value) => ({ name, value, isPlain: isPlain(value) }));
    }
    const values = choices && choices.values.length <= MOST_CHOICES ? choices.values : [];
    return values.map(({ value }) => ({ name, value, isPlain: MEANS_RETIRED.test(value) }));
  });
  const those = (plain: boolean) =>
    settings.filter(({ isPlain }) => isPlain === plain).map(({ name, value }) => setting({ [name]: value }));
  const all = [
    ...(asMissing.length ? [setting(Object.fromEntries(asMissing))] : []),
    ...those(true),
    { id: 'none', label: 'Only free its key', values: {} },
    ...those(false),
  ];
  return all.filter((option, at) => all.findIndex(({ id }) => id === option.id) === at);
}
