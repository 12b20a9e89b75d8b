import type { TargetTable, Value } from '@/lib/targets/types';
import type { RecordStore } from '@/lib/transform/record-store';

const MOST_CACHED_CHARACTERS = 20_000_000;
const MOST_CACHED_ROWS = 200;

/** `mayBeRefused` marks a query whose values or types nothing has checked. */
export type RunQuery = (...query: [...Parameters<RecordStore['query']>, mayBeRefused?: boolean]) => Value[][];

/** `store.query`, which answers a repeated query from memory until one of its tables changes. */
export function cachedQueries(store: RecordStore): RunQuery {
  const answers = new Map<string, { revision: string; rows: Value[][] }>();
  let size = 0;
  const revisionOf = (tables: TargetTable[]) => tables.map((table) => store.revision(table)).join();
  return (tables, sql, parameters, mayBeRefused) => {
    const key = sql + JSON.stringify(parameters);
    const known = answers.get(key);
    if (known?.revision === revisionOf(tables)) return known.rows;
    const rows = store[mayBeRefused ? 'tryQuery' : 'query'](tables, sql, parameters);
    if (rows.length > MOST_CACHED_ROWS) return rows;
    size += key.length + JSON.stringify(rows).length;
    if (size > MOST_CACHED_CHARACTERS) {
      answers.clear();
      size = 0;
    } else answers.set(key, { revision: revisionOf(tables), rows });
    return rows;
  };
}
