/** SQL that is true for a schema whose tables may be targets: not PostgreSQL's, Rowgate's or its job queue's. */
export function usersSchemaSql(schemaName: string): string {
  return `${schemaName} !~ '^(pg_.*|information_schema|rowgate|rowgate_jobs|dbos)$'`;
}

/** A table's name in maps, scripts and addresses. */
export function tableName(schema: string, table: string): string {
  return schema === 'public' && !table.includes('.') ? table : `${schema}.${table}`;
}

/** `cmn_department` becomes `Cmn department`. */
export function labelOf(name: string): string {
  const words = name.replaceAll('_', ' ').trim() || name;
  return words[0].toUpperCase() + words.slice(1);
}

/** A table called `new` goes by its full name, because `/tables/new` makes tables. */
export function tableHref(name: string): string {
  return `/tables/${name === 'new' ? 'public.new' : encodeURIComponent(name)}`;
}

export function recordHref(table: string, id: string): string {
  return `${tableHref(table)}/records/${encodeURIComponent(id)}`;
}
