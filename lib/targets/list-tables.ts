import { db } from '@/db/connection';
import { targetTables } from '@/db/schema/targets';
import { findMaps } from '@/lib/maps/find-map';
import { countRecords, type RecordCount } from './browse/count-records';
import { loadCatalog } from './catalog';
import { listDatabaseTables } from './database-tables';
import { tableName } from './table-names';

export interface TableSummary {
  name: string;
  label: string;
  registered: boolean;
  fields: number;
  records: RecordCount | null;
  maps: number;
}

export interface TableList {
  tables: TableSummary[];
  /** Registered, but since dropped or changed so that they cannot be used. */
  unusable: { name: string; reason: string }[];
}

export async function listTables(): Promise<TableList> {
  const [catalog, registrations, inDatabase, maps] = await Promise.all([
    loadCatalog(),
    db().select().from(targetTables),
    listDatabaseTables(),
    findMaps(),
  ]);
  const found = new Map(inDatabase.map((table) => [table.name, table]));
  const tables = await Promise.all(
    Object.values(catalog).map(async (table) => ({
      name: table.name,
      label: table.label,
      registered: table.registrationId !== null,
      fields: table.columns.length,
      records: found.get(table.name)?.obstacle ? null : await countRecords(table),
      maps: maps.filter((map) => map.definition.target === table.name).length,
    })),
  );
  const unusable = registrations.flatMap((registration) => {
    const name = tableName(registration.schemaName, registration.tableName);
    const reason = found.has(name)
      ? found.get(name)?.obstacle
      : `${name} is no longer in the database. If it was renamed, register it under its new name.`;
    return reason ? [{ name, reason }] : [];
  });
  return { tables: tables.sort((a, b) => a.label.localeCompare(b.label, 'en')), unusable };
}
