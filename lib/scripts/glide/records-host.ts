import { RowgateError } from '@/lib/errors';
import { findTable } from '@/lib/targets/find-table';
import type { TargetTable, Value } from '@/lib/targets/types';
import type { RecordStore, Values, WriteResult } from '@/lib/transform/record-store';
import { aggregateRecords } from './aggregate-records';
import { cachedQueries } from './cached-queries';
import { FieldConverter } from './field-converter';
import { RecordFinder } from './record-finder';
import { readQuery } from './record-sql';
import type { Assignments, RecordsHost } from './wire';

/** The host's half of `installRecordsApi`. */
export function recordsHost(store: RecordStore, timeZone: string): RecordsHost {
  const { catalog } = store;
  const run = cachedQueries(store);
  const finder = new RecordFinder(store, run);
  const converter = new FieldConverter(catalog, finder, timeZone);
  const named = (name: string) => findTable(catalog, name);
  return {
    table: (name) => (Object.hasOwn(catalog, name) ? catalog[name] : null),
    find: (query) => finder.find(readQuery(query, catalog)),
    page: (name, ids) => finder.page(named(name), JSON.parse(ids)),
    aggregate: (query) => aggregateRecords(query, catalog, run),
    recordWith: (name, column, value) => finder.recordWith(named(name), column, value),
    convert(name, place, value, asDisplayed) {
      const table = named(name);
      return converter.convert(table, table.columns[place], value, asDisplayed);
    },
    save: (name, id, assignments) => saveRecord(store, named(name), id, valuesOf(named(name), assignments)),
    remove: (name, id) => void written(store.delete(named(name), id, 'script'), 'delete from', named(name)),
  };
}

export function saveRecord(store: RecordStore, table: TargetTable, id: string | null, values: Values): Value[] {
  const savedId =
    id === null
      ? written(store.insert(table, values, 'script'), 'insert into', table)
      : written(store.update(table, id, values, 'script'), 'update of', table);
  const record = store.read(table, savedId);
  if (record) return record;
  throw new RowgateError('not_found', `The ${table.name} record ${savedId} no longer exists.`);
}

/** Checked again here, because a script can reach whatever is inside its sandbox. */
function valuesOf(table: TargetTable, assignments: Assignments): Values {
  return table.columns.map((column, place) => (column.protected ? undefined : assignments[place]));
}

/** ServiceNow answers null to a refused write and carries on, which would lose data without a word. */
function written(result: WriteResult, what: string, table: TargetTable): string {
  if (result.ok) return result.id;
  throw new RowgateError('invalid', `The ${what} ${table.name} was refused. ${result.fault.message}`);
}
