import { rawSql } from '../connection';

/** Runs SQL and gives its rows as `a|b|c` lines of PostgreSQL's own text, with NULL as ∅. */
export async function lines(statement) {
  const rows = await rawSql().unsafe(statement).raw();
  return rows.map((row) => row.map((value) => value?.toString() ?? '∅').join('|'));
}
