import { RowgateError } from '@/lib/errors';
import { findColumn } from '@/lib/targets/find-table';
import { bindCondition } from '@/lib/targets/query/bind-condition';
import { orderSql, whereSql } from '@/lib/targets/query/compile-query';
import { createMatcher } from '@/lib/targets/query/match-query';
import { SqlScope } from '@/lib/targets/query/sql-scope';
import type { Condition } from '@/lib/targets/query/types';
import { quoteName, type TargetTable, type Value } from '@/lib/targets/types';
import type { RecordStore } from '@/lib/transform/record-store';
import type { RunQuery } from './cached-queries';
import { EqualityIndex } from './equality-index';
import { amongIdsSql, columnsSql, keyColumn, limitSql, type ReadQuery } from './record-sql';
import type { FoundRecords } from './wire';

const FIRST_PAGE = 100;
const LATER_PAGE = 500;
const MOST_FOUND = 1_000_000;

/** The types whose equal values always have the same key. */
const INDEXED_KINDS = new Set(['text', 'enum', 'uuid', 'integer']);

const isEquality = ({ operator }: Condition) => operator === '=' || operator === 'IN';

/** Finds the records of a GlideRecord's query. */
export class RecordFinder {
  private readonly indexes = new Map<TargetTable, EqualityIndex>();

  constructor(
    private readonly store: RecordStore,
    private readonly run: RunQuery,
  ) {}

  find(query: ReadQuery): FoundRecords {
    const required = query.parts.flatMap((filters) => (filters.length === 1 ? filters[0] : []));
    const equalities = required.filter((any) => any.every(isEquality));
    if (equalities.length === 0) return this.inDatabase(query, null);

    const index = this.indexOf(query.table);
    const startedAt = performance.now();
    let candidates: string[] | null = null;
    for (const any of equalities) {
      candidates = this.candidates(any, query.table, index);
      if (candidates) break;
    }
    const known = candidates && this.inMemory(query, candidates, index);
    if (known) return { first: known, later: [], count: known.length };
    const found = this.inDatabase(query, candidates);
    if (!candidates) index.spend(performance.now() - startedAt);
    return found;
  }

  /** Records deleted since the query are left out. */
  page(table: TargetTable, ids: string[]): Value[][] {
    const scope = new SqlScope(table, this.store.catalog);
    const sql = `select ${columnsSql(table.columns)} from ${scope.from()} where ${amongIdsSql(ids, scope)}`;
    const place = table.columns.indexOf(keyColumn(table));
    const byId = new Map(this.store.query([table], sql, scope.parameters).map((record) => [record[place], record]));
    return ids.map((id) => byId.get(id)).filter((record) => record !== undefined);
  }

  recordWith(table: TargetTable, columnName: string, value: string): Value[] | null {
    const { name, sqlType } = findColumn(table, columnName);
    const where = `t.${quoteName(name)} = $1::text::${sqlType}`;
    const sql = `select ${columnsSql(table.columns)} from ${table.sqlName} t where ${where} limit 1`;
    return this.run([table], sql, [value], true)[0] ?? null;
  }

  private indexOf(table: TargetTable): EqualityIndex {
    const index = this.indexes.get(table) ?? new EqualityIndex(this.store, table);
    this.indexes.set(table, index);
    return index;
  }

  /** The ids of all records that may meet one of the conditions, or null where only the database can tell. */
  private candidates(any: Condition[], table: TargetTable, index: EqualityIndex): string[] | null {
    const ids = new Set<string>();
    for (const condition of any) {
      const { path, check } = bindCondition(condition, table, this.store.catalog);
      const { column } = path[0];
      if (path.length > 1 || check.kind !== 'among' || !INDEXED_KINDS.has(column.type.kind)) return null;
      if (!index.covers(column)) return null;
      for (const key of check.keys) {
        if (column.type.kind === 'integer' && key.includes('.')) return null;
        const listed = index.candidates(column, key);
        if (ids.size + listed.length > FIRST_PAGE) return null;
        for (const id of listed) ids.add(id);
      }
    }
    return [...ids];
  }

  private inMemory(query: ReadQuery, ids: string[], index: EqualityIndex): Value[][] | null {
    if (ids.length > 1 || query.orderBy.length > 0) return null;
    const records = ids.map((id) => index.record(id));
    if (!records.every((record) => record !== undefined)) return null;
    const [only, ...others] = query.parts;
    if (others.length === 0 && only[0].length === 1) return records;
    // Made even where there is no record to judge, so that a faulty condition always throws.
    const matchers = query.parts.map((filters) => createMatcher(filters, query.table, this.store.catalog));
    if (records.length > 0 && matchers.some(({ walks }) => walks.length > 0)) return null;
    return records.filter((record) => matchers.every(({ matches }) => matches(record, () => null)));
  }

  private inDatabase({ table, parts, orderBy, limit }: ReadQuery, among: string[] | null): FoundRecords {
    const scope = new SqlScope(table, this.store.catalog);
    const conditions = [
      ...parts.map((filters) => whereSql(filters, scope)),
      among ? amongIdsSql(among, scope) : 'true',
    ];
    const clauses = `where ${conditions.join(' and ')} order by ${orderSql(orderBy, scope)}`;
    const select = (columns: string, most: number) =>
      this.run(
        scope.tables,
        `select ${columns} from ${scope.from()} ${clauses} ${limitSql(limit, most + 1)}`,
        scope.parameters,
      );
    const first = select(columnsSql(table.columns), FIRST_PAGE);
    if (first.length <= FIRST_PAGE) return { first, later: [], count: first.length };

    // The ids are settled now, so that a loop that writes to the table neither misses a record nor meets its own.
    const ids = select(columnsSql([keyColumn(table)]), MOST_FOUND);
    if (ids.length > MOST_FOUND) {
      throw new RowgateError(
        'limit',
        `The query on ${table.name} finds more than ${MOST_FOUND.toLocaleString('en')} records. Narrow it, call setLimit, or count with GlideAggregate.`,
      );
    }
    const later: string[] = [];
    for (let at = first.length; at < ids.length; at += LATER_PAGE) {
      later.push(JSON.stringify(ids.slice(at, at + LATER_PAGE).flat()));
    }
    return { first, later, count: ids.length };
  }
}
