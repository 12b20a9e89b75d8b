/**
 * The SQL condition that the run with this alias took one delivery from its data source: a whole file, or all that
 * had changed. Only such runs show what is usual for a feed, or make an earlier delivery old.
 */
export function takesLoadSql(run: string): string {
  return `(not ${run}.partial or ${run}.retry_id is null and exists (
    select from rowgate.import_set delta where delta.id = ${run}.import_set_id and delta.is_delta and not delta.is_test))`;
}
