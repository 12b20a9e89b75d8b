import { tableName } from '@/lib/targets/table-names';
import { type Catalog, quoteName } from '@/lib/targets/types';
import type { Plan, TablePlan } from './plan';

export interface LinkEnd {
  name: string;
  sqlName: string;
  columns: string[];
  /** Present if the run wrote to this table. */
  part?: TablePlan;
  /** Present if the console can reach this table. */
  primaryKey?: string;
}

/** A way for the records of `child` to refer to those of `parent`: a foreign key, or a list of references. */
export interface Link {
  child: LinkEnd;
  parent: LinkEnd;
  isList: boolean;
  /** Whether PostgreSQL changes the child when the parent goes or changes its key. */
  cascades: boolean;
  /** The size in pages of what PostgreSQL reads to find a parent's children: 0 where it has an index. */
  scannedPages: number;
}

interface EndRow {
  schema: string;
  table: string;
  columns: string[];
  /** The table's own oid, and those of the tables that it is a partition of. */
  family: number[];
}

const endSql = (relation: string, columns: string) => `(
  select json_build_object('schema', n.nspname, 'table', c.relname,
    'columns', array(select a.attname from unnest(${columns}) with ordinality used(attnum, place)
      join pg_attribute a on a.attrelid = c.oid and a.attnum = used.attnum order by place),
    'family', array(select c.oid::int8 union select relid::oid::int8 from pg_partition_ancestors(c.oid)))
  from pg_class c join pg_namespace n on n.oid = c.relnamespace where c.oid = ${relation})`;

const FOREIGN_KEYS = `
  select ${endSql('k.conrelid', 'k.conkey')} as child, ${endSql('k.confrelid', 'k.confkey')} as parent,
    k.confdeltype not in ('a', 'r') or k.confupdtype not in ('a', 'r') as cascades,
    case when exists (
      select from pg_index i join pg_class c on c.oid = i.indexrelid join pg_am am on am.oid = c.relam
      where i.indrelid = k.conrelid and i.indisvalid and i.indpred is null and i.indkey[0] = any(k.conkey)
        and am.amname in ('btree', 'hash')) then 0
    else (select sum(pg_relation_size(relid)) / 8192
      from (select k.conrelid::regclass as relid union select relid from pg_partition_tree(k.conrelid)) tree)
    end::float8 as "scannedPages"
  from pg_constraint k where k.contype = 'f' and k.conparentid = 0 order by k.conname`;

/** Every link to or from the run's tables, whether or not the table at its other end is registered. */
export async function findLinks({ sql, tables }: Plan, catalog: Catalog): Promise<Link[]> {
  function toEnd({ schema, table, columns, family }: EndRow): LinkEnd {
    const name = tableName(schema, table);
    const part = tables.find((one) => family.includes(one.table.oid));
    const sqlName = `${quoteName(schema)}.${quoteName(table)}`;
    return { name, sqlName, columns, part, primaryKey: catalog[name]?.primaryKey };
  }
  function listEnd(name: string, column: string): LinkEnd {
    const { sqlName, primaryKey } = catalog[name];
    return { name, sqlName, primaryKey, columns: [column], part: tables.find(({ table }) => table.name === name) };
  }
  const keys =
    await sql.unsafe<({ child: EndRow; parent: EndRow } & Pick<Link, 'cascades' | 'scannedPages'>)[]>(FOREIGN_KEYS);
  const lists = Object.values(catalog).flatMap((table) =>
    table.columns.flatMap(({ name, type, reference }) =>
      reference && type.kind === 'array'
        ? { child: listEnd(table.name, name), parent: listEnd(reference.table, reference.column) }
        : [],
    ),
  );
  return [
    ...keys.map((key) => ({ ...key, child: toEnd(key.child), parent: toEnd(key.parent), isList: false })),
    ...lists.map((list) => ({ ...list, isList: true, cascades: false, scannedPages: 0 })),
  ].filter(({ child, parent }) => child.part || parent.part);
}
