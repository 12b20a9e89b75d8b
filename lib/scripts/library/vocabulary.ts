import { loadCatalog } from '@/lib/targets/catalog';
import { loadLibrary } from './load-library';

/** The names that the editor completes, beside those of the map at hand. */
export interface Vocabulary {
  tables: Record<string, { name: string; type: string; refersTo: string | null }[]>;
  includes: string[];
  properties: string[];
}

export async function loadVocabulary(): Promise<Vocabulary> {
  const catalog = await loadCatalog();
  const { includes, properties } = await loadLibrary(catalog);
  const tables = Object.values(catalog).map(({ name, columns }) => [
    name,
    columns.map((column) => ({ name: column.name, type: column.sqlType, refersTo: column.reference?.table ?? null })),
  ]);
  return { tables: Object.fromEntries(tables), includes: Object.keys(includes), properties: Object.keys(properties) };
}
