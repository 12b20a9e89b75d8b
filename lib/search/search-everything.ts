import { and, desc, isNull, ne } from 'drizzle-orm';
import { db } from '@/db/connection';
import { runs } from '@/db/schema/runs';
import { importSets } from '@/db/schema/staging';
import { loadCatalog } from '@/lib/targets/catalog';
import { searchableSet, searchableTable } from './search-places';
import type { SearchEvent } from './types';

/** Looks for text in every table and import set, and reports on each as it is done, even if it was not reached. */
export async function* searchEverything(
  text: string,
  timeLimitMs: number,
  signal?: AbortSignal,
): AsyncGenerator<SearchEvent> {
  const deadline = Date.now() + timeLimitMs;
  const millisecondsLeft = () => (signal?.aborted ? 0 : deadline - Date.now());
  const [catalog, allSets, cleanedUpRuns] = await Promise.all([
    loadCatalog(),
    db().select().from(importSets).where(ne(importSets.state, 'failed')).orderBy(desc(importSets.id)),
    db().$count(runs, and(isNull(runs.importSetId), ne(runs.origin, 'repair'))),
  ]);
  const tables = Object.values(catalog).map((table) => searchableTable(table, catalog, text));
  const sets = allSets.map((set) => searchableSet(set, text));
  // Turn about, so that neither kind uses up the time of the other.
  const turns = Array.from({ length: Math.max(tables.length, sets.length) }, (_, at) => [
    tables[at] ?? [],
    sets[at] ?? [],
  ]);
  yield { type: 'begun', places: tables.length + sets.length };
  for (const { place, search } of turns.flat(2)) {
    const result =
      millisecondsLeft() > 0 ? await search(millisecondsLeft) : { hits: [], hasMore: false, unreached: 'time ran out' };
    yield { type: 'searched', place, ...result };
  }
  yield { type: 'ended', cleanedUpRuns };
}
