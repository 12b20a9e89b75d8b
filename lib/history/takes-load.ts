/**
 * The SQL condition that the run with this alias took one whole delivery from its data source, as a test load and a
 * retry do not. Only such runs show what is usual for a feed, or make an earlier delivery old.
 */
export function takesLoadSql(run: string): string {
  return `(not ${run}.partial)`;
}
