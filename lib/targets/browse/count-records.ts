import { rawSql } from '@/db/connection';
import type { TargetTable } from '../types';

const COUNTED_UP_TO = 20_000;

export interface RecordCount {
  count: number;
  exact: boolean;
}

/** Counts a small table, and takes PostgreSQL's estimate for a large one. */
export async function countRecords(table: TargetTable): Promise<RecordCount> {
  const [{ counted, estimate }] = await rawSql().unsafe(
    `select (select count(*)::int from (select from ${table.sqlName} limit ${COUNTED_UP_TO + 1}) few) as counted,
       sum(coalesce(nullif(pg_stat_get_live_tuples(oid), 0), reltuples))::float8 as estimate
     from pg_class where relkind <> 'p' and oid in (select ${table.oid}::oid union select relid from pg_partition_tree(${table.oid}::oid))`,
  );
  const exact = counted <= COUNTED_UP_TO;
  return { count: exact ? counted : Math.max(counted, Math.round(estimate)), exact };
}
