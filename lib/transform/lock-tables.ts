import type { ReservedSql } from 'postgres';
import type { MapDefinition } from '@/lib/maps/schema';
import { loadCatalog } from '@/lib/targets/catalog';
import { lockTableSql } from '@/lib/targets/records/workspace';
import type { Catalog, TargetTable } from '@/lib/targets/types';

/** How long a write may wait for a record that another program holds. */
const LOCK_TIMEOUT = '30s';

/**
 * Waits for its turn at every table that the maps insert into, always in the same order, so that two runs never
 * race to insert one key. Answers the catalog as it stands once that turn has come.
 */
export async function lockTables(sql: ReservedSql, maps: MapDefinition[]): Promise<Catalog> {
  const catalog = await loadCatalog(sql);
  return waitForTables(
    sql,
    maps.flatMap((map) => tablesWritten(map, catalog)),
  );
}

/** The same, for whatever else writes to these tables in bulk. With `seconds`, it waits no longer than that. */
export async function waitForTables(sql: ReservedSql, tables: TargetTable[], seconds = 0): Promise<Catalog> {
  const statements = [
    `set local lock_timeout = '${seconds}s'`,
    ...tables.toSorted((a, b) => a.oid - b.oid).map(lockTableSql),
    `set local lock_timeout = '${LOCK_TIMEOUT}'`,
  ];
  await sql.unsafe(statements.join(';'));
  return loadCatalog(sql);
}

function tablesWritten(map: MapDefinition, catalog: Catalog): TargetTable[] {
  if (!Object.hasOwn(catalog, map.target)) return [];
  const table = catalog[map.target];
  const creating = new Set(map.fields.filter((field) => field.choiceAction === 'create').map((field) => field.target));
  return [
    table,
    ...table.columns.flatMap(({ name, reference }) =>
      reference && creating.has(name) ? catalog[reference.table] : [],
    ),
  ];
}
