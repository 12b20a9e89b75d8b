import type { TypeLayer } from './column-type';
import { usersSchemaSql } from './table-names';
import type { DataPolicy, TargetColumn } from './types';

export interface CatalogColumn {
  name: string;
  sqlType: string;
  typmod: number;
  layers: TypeLayer[];
  notNull: boolean;
  identity: '' | 'a' | 'd';
  computed: boolean;
  defaultSql: string | null;
  volatileDefault: boolean;
  sequence: string | null;
  primary: boolean;
  unique: boolean;
  plainIndex: boolean;
  foldedIndex: boolean;
  foreignKeys: { oid: number; column: string }[] | null;
  choiceList: TargetColumn['choices'];
  mandatory: boolean;
  protected: boolean;
  listOfTableId: number | null;
}

export interface CatalogRow {
  oid: number;
  schema: string;
  table: string;
  registrationId: number | null;
  label: string | null;
  displayColumn: string | null;
  hasTriggers: boolean;
  columns: CatalogColumn[];
  policies: DataPolicy[];
}

// A key to a partitioned table is repeated for each partition, under a parent on the same table.
const FOREIGN_KEYS = `
  select k.conname, k.conrelid, k.conkey[1] as attnum, k.confrelid, k.confkey[1] as confattnum
  from pg_constraint k join pg_class c on c.oid = k.confrelid join pg_namespace n on n.oid = c.relnamespace
  where k.contype = 'f' and cardinality(k.conkey) = 1 and ${usersSchemaSql('n.nspname')}
    and not exists (select from pg_constraint p where p.oid = k.conparentid and p.conrelid = k.conrelid)`;

const TYPE_LAYERS = `
  with recursive layer as (
    select a.atttypid as oid, 0 as depth
    union all
    select case when t.typtype = 'd' then t.typbasetype else t.typelem end, depth + 1
    from layer join pg_type t using (oid) where t.typtype = 'd' or t.typinput = 'array_in'::regproc)
  select json_agg(json_build_object(
    'kind', case when t.typtype = 'd' then 'domain' when t.typtype = 'e' then 'enum'
      when t.typinput = 'array_in'::regproc then 'array' when t.typtype = 'b' then 'base' else 'other' end,
    'name', t.typname, 'typmod', t.typtypmod, 'notNull', t.typnotnull,
    'labels', (select json_agg(enumlabel order by enumsortorder) from pg_enum where enumtypid = t.oid)) order by depth)
  from layer join pg_type t using (oid)`;

// Not every stable function will do: statement_timestamp() is one, and so is one that reads the table.
const VOLATILE_DEFAULT = `
  exists (
    select from regexp_matches(coalesce(d.adbin, ty.typdefaultbin)::text, 'funcid (\\d+)', 'g') as called(id)
    join pg_proc f on f.oid = called.id[1]::oid
    where f.provolatile <> 'i' and not (f.pronamespace = 'pg_catalog'::regnamespace
      and f.proname in ('now', 'transaction_timestamp', 'timezone', 'date', 'timestamp', 'timestamptz')))`;

const SEQUENCE = `
  case when a.attidentity <> '' then pg_get_serial_sequence(c.oid::regclass::text, a.attname) else (
    select format('%I.%I', sn.nspname, s.relname)
    from pg_depend dep join pg_class s on s.oid = dep.refobjid and s.relkind = 'S'
    join pg_namespace sn on sn.oid = s.relnamespace
    where dep.classid = 'pg_attrdef'::regclass and dep.objid = d.oid and dep.refclassid = 'pg_class'::regclass
      and pg_get_expr(d.adbin, d.adrelid) = format('nextval(%L::regclass)', s.oid::regclass) limit 1) end`;

const INDEXES = `
  select bool_or(i.indisprimary and i.indnkeyatts = 1 and leads.plain) as is_primary,
    bool_or(i.indisunique and i.indnkeyatts = 1 and (leads.plain or leads.folded)) as is_unique,
    bool_or(leads.plain) as plain, bool_or(leads.folded) as folded
  from pg_index i join pg_class ic on ic.oid = i.indexrelid join pg_am am on am.oid = ic.relam,
  lateral (select i.indkey[0] = a.attnum as plain, i.indkey[0] = 0 and pg_get_indexdef(i.indexrelid, 1, false) in (
    format('%s(%I)', 'rowgate.fold_key'::regproc, a.attname),
    format('%s((%I)::text)', 'rowgate.fold_key'::regproc, a.attname)) as folded) leads
  where i.indrelid = c.oid and i.indisvalid and i.indpred is null and am.amname in ('btree', 'hash')`;

const COLUMNS = `
  select coalesce(json_agg(json_build_object(
    'name', a.attname, 'sqlType', format_type(a.atttypid, a.atttypmod), 'typmod', a.atttypmod,
    'layers', (${TYPE_LAYERS}), 'notNull', a.attnotnull, 'identity', a.attidentity, 'computed', a.attgenerated <> '',
    'defaultSql', coalesce(pg_get_expr(d.adbin, d.adrelid), pg_get_expr(ty.typdefaultbin, 0)),
    'volatileDefault', ${VOLATILE_DEFAULT}, 'sequence', ${SEQUENCE},
    'primary', ix.is_primary is true, 'unique', ix.is_unique is true,
    'plainIndex', ix.plain is true, 'foldedIndex', ix.folded is true,
    'foreignKeys', (
      select json_agg(json_build_object('oid', k.confrelid::int8, 'column', fa.attname) order by k.conname)
      from foreign_key k join pg_attribute fa on fa.attrelid = k.confrelid and fa.attnum = k.confattnum
      where k.conrelid = c.oid and k.attnum = a.attnum),
    'choiceList', (
      select json_build_object('listId', l.id, 'values', (
        select coalesce(json_agg(json_build_object('value', value, 'label', label) order by id), '[]')
        from rowgate.choice where choice_list_id = l.id))
      from rowgate.choice_list l where l.target_table_id = r.id and l.column_name = a.attname),
    'mandatory', s.mandatory is true, 'protected', s.protected is true, 'listOfTableId', s.list_of_table_id) order by a.attnum), '[]')
  from pg_attribute a
  join pg_type ty on ty.oid = a.atttypid
  left join pg_attrdef d on d.adrelid = a.attrelid and d.adnum = a.attnum
  left join rowgate.column_setting s on s.target_table_id = r.id and s.column_name = a.attname
  cross join lateral (${INDEXES}) ix
  where a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped`;

/** One row for each registered table that still exists, and each table that those lead to. */
export const CATALOG_QUERY = `
  with recursive foreign_key as (${FOREIGN_KEYS}),
  registered as (
    select c.oid, t.* from rowgate.target_table t
    join pg_namespace n on n.nspname = t.schema_name::name and ${usersSchemaSql('n.nspname')}
    join pg_class c on c.relnamespace = n.oid and c.relname = t.table_name::name and c.relkind in ('r', 'p')),
  reached as (
    select oid from registered
    union
    select k.confrelid from reached join foreign_key k on k.conrelid = reached.oid)
  select c.oid::int8::float8 as oid, n.nspname as schema, c.relname as table, r.id as "registrationId", r.label,
    r.display_column as "displayColumn",
    c.relhasrules or exists (
      select from pg_trigger g where not g.tgisinternal and g.tgenabled <> 'D'
        and g.tgrelid in (select c.oid union all select relid from pg_partition_tree(c.oid))) as "hasTriggers",
    (${COLUMNS}) as columns,
    (select coalesce(json_agg(json_build_object('id', p.id, 'name', p.name, 'condition', p.condition,
        'mandatory', p.mandatory, 'readOnly', p.read_only, 'appliesToImports', p.applies_to_imports) order by p.id), '[]')
      from rowgate.data_policy p where p.target_table_id = r.id and p.active) as policies
  from reached join pg_class c using (oid) join pg_namespace n on n.oid = c.relnamespace
  left join registered r on r.oid = c.oid
  order by n.nspname, c.relname`;
