import { RowgateError } from '@/lib/errors';
import type { Catalog, TargetColumn, TargetTable } from './types';

export type RegisteredTable = TargetTable & { registrationId: number };

/** A table that is registered or referred to. */
export function findTable(catalog: Catalog, name: string): TargetTable {
  const known = [name, name.replace(/^public\./, '')].find((spelling) => Object.hasOwn(catalog, spelling));
  if (known !== undefined) return catalog[known];
  throw notRegistered(name);
}

export function findRegisteredTable(catalog: Catalog, name: string): RegisteredTable {
  const table = findTable(catalog, name);
  if (table.registrationId === null) throw notRegistered(name);
  return { ...table, registrationId: table.registrationId };
}

export function findColumn(table: TargetTable, name: string): TargetColumn {
  const column = table.columns.find((candidate) => candidate.name === name);
  if (column) return column;
  const names = table.columns.map((candidate) => candidate.name).join(', ');
  throw new RowgateError('invalid', `The table ${table.name} has no field "${name}". Its fields are ${names}.`);
}

function notRegistered(name: string): RowgateError {
  return new RowgateError('not_found', `The table "${name}" is not registered. Register it under Tables.`);
}
