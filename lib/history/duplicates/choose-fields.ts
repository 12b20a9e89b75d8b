import type { TargetColumn, TargetTable } from '@/lib/targets/types';
import { core } from './spelling';
import type { ComparedField, ComparedRecord, FieldRole } from './types';

const words = (list: string) => new RegExp(`(^|_)(${list.replaceAll(' ', '|')})(_|$)`);
const NAME = /^(u_)?((first|given|last|family|sur|full|display)_?)?name$/;
const IDENTIFYING = words(
  'id number no nr num code key ref serial sku tag guid uuid e?mail login user_?name upn dn ssn isbn ean gtin iban vat vin mac badge',
);
const REUSED = words('(tele)?phone tel mobile fax ip url link website');
/** What many records share, however unique a small table makes it look. */
const SHARED = words(
  'department dept division team group title role manager boss parent owner company site location city country state zip postal postcode cost status type category model row line',
);
const ENOUGH_VALUES = 20;

/** The columns whose values could say which record is which. */
export function candidateColumns(table: TargetTable, keys: string[], mapped: string[]): TargetColumn[] {
  return table.columns.filter(({ name, type, reference, choices, generated, defaultSql }) => {
    if (generated === 'computed') return false;
    if (keys.includes(name)) return true;
    if (name === table.primaryKey || reference || choices || (defaultSql && !mapped.includes(name))) return false;
    return ['text', 'integer', 'uuid', 'other'].includes(type.kind);
  });
}

/** Gives each column its role, by its name and by how unique it is in the samples. One that says nothing is left out. */
export function chooseFields(
  table: TargetTable,
  columns: TargetColumn[],
  keys: string[],
  samples: ComparedRecord[][],
): ComparedField[] {
  const fields = columns.flatMap((column, at) => {
    const lists = samples.map((sample) => sample.map(({ values }) => values[at]).filter(core));
    const role = keys.includes(column.name) ? 'key' : roleOf(column, lists);
    return role ? { name: column.name, role, isText: column.type.kind === 'text' } : [];
  });
  const display = columns.find(({ name }) => name === table.displayColumn);
  const needsName = !fields.some(({ name, role }) => role === 'name' || name === display?.name);
  if (display && needsName && !SHARED.test(snakeCase(display.name)))
    fields.push({ name: display.name, role: 'name', isText: true });
  return fields;
}

function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|\W+/g, '_').toLowerCase();
}

function roleOf(column: TargetColumn, samples: string[][]): FieldRole | null {
  const name = snakeCase(column.name);
  const values = samples.flat();
  if (!values.length) return null;
  if (NAME.test(name)) return 'name';
  const large = samples.filter((sample) => sample.length >= ENOUGH_VALUES);
  // One repeat is allowed, because in a small sample it may be the very duplicate.
  const shares = (large.length ? large : samples.filter((sample) => sample.length)).map(
    (sample) => (new Set(sample.map(core)).size + 1) / sample.length,
  );
  const [least, most] = [Math.min(...shares), Math.max(...shares)];
  const isProven = large.length > 0 && least >= 0.99;
  if (column.unique || column.type.kind === 'uuid') return least >= 0.9 ? 'identifier' : null;
  if (most < 0.9 || (SHARED.test(name) && !(isProven && IDENTIFYING.test(name)))) return null;
  if (REUSED.test(name)) return 'supporting';
  if (IDENTIFYING.test(name)) return least >= 0.9 && !SHARED.test(name) ? 'identifier' : 'supporting';
  // Amounts are unique by chance, and prose is reworded. A code is one word with a digit or an @.
  const areCodes = column.type.kind !== 'integer' && values.every((value) => /^\S*[\d@]\S*$/.test(value));
  if (!areCodes || !isProven) return null;
  return values.some((value) => /^-?[\d.,:/-]+$/.test(value)) ? 'supporting' : 'identifier';
}
