import type { ImportSet } from '@/db/schema/staging';
import { loadCatalog } from '@/lib/targets/catalog';
import { listDatabaseTables } from '@/lib/targets/database-tables';
import { sampleSources } from './evidence';
import { pairColumns } from './pair-columns';

export interface TargetChoice {
  name: string;
  /** How many of the set's headers name one of its fields. Null for a table that is not registered yet. */
  matchingColumns: number | null;
}

/** The tables that a set could be loaded into, the likeliest first. */
export async function rankTargets(set: ImportSet): Promise<TargetChoice[]> {
  const [catalog, tables] = await Promise.all([loadCatalog(), listDatabaseTables()]);
  const sources = sampleSources(set.columns, []);
  return tables
    .filter(({ obstacle, partition, registered }) => !obstacle && (registered || !partition))
    .map(({ name, registered }) => ({
      name,
      matchingColumns: registered
        ? pairColumns({ table: catalog[name], catalog, sources, records: new Map() }).length
        : null,
    }))
    .sort((a, b) => (b.matchingColumns ?? -1) - (a.matchingColumns ?? -1));
}
