import { isPostgresError } from '@/db/postgres-error';
import { RowgateError } from '@/lib/errors';
import { quoteName, quoteText } from '@/lib/targets/types';
import type { Link } from './links';
import { altersSql, type Plan } from './plan';

// In pages read. The first is about a tenth of a second, the second some minutes.
const WORTH_AN_INDEX = 20_000;
const TOO_SLOW = 50_000_000;
/** Building an index costs about this many scans of its table. */
const SCANS_PER_BUILD = 10;
const NOT_OWNER = '42501';

/**
 * For each record that goes, PostgreSQL looks for others that refer to it: without an index, by reading their whole
 * table. This builds the indexes that are lacking, and answers the function that drops them before the commit.
 */
export async function indexLinks(plan: Plan, links: Link[]): Promise<() => Promise<void>> {
  const { sql, undoId } = plan;
  const built: string[] = [];
  for (const [number, { child, parent, scannedPages }] of links.entries()) {
    if (!parent.part || !scannedPages) continue;
    const [{ scans }] = await sql.unsafe(`select count(*)::int as scans from ${parent.part.records} planned
      where action <> 'restore' and ${altersSql('planned', parent.columns)}`);
    if (scans < SCANS_PER_BUILD || scans * scannedPages < WORTH_AN_INDEX) continue;
    const definition = `on ${child.sqlName} (${child.columns.map(quoteName).join(', ')})`;
    const index = await buildIndex(plan, `rowgate_undo_${undoId}_${number}`, definition);
    if (index) built.push(index);
    else if (scans * scannedPages > TOO_SLOW) {
      throw new RowgateError(
        'limit',
        `The undo would read all of ${child.name} ${scans.toLocaleString('en-US')} times, and Rowgate could not index it for the occasion. Have its owner run CREATE INDEX ${definition}, and undo again.`,
      );
    }
  }
  return async () => {
    if (built.length) await sql.unsafe(`drop index ${built}`);
  };
}

/** Null if the table is another role's, or if an older transaction keeps this one from using the new index. */
async function buildIndex({ sql }: Plan, name: string, definition: string): Promise<string | null> {
  await sql.unsafe('savepoint build');
  await sql.unsafe(`create index ${name} ${definition}`).catch((error) => {
    if (!isPostgresError(error) || error.code !== NOT_OWNER) throw error;
    return sql.unsafe('rollback to build');
  });
  const [usable] = await sql.unsafe(`
    select c.oid::regclass::text as name from pg_class c where relname = ${quoteText(name)} and not exists (
      select from pg_index where indcheckxmin and (indexrelid = c.oid or indexrelid in (select relid from pg_partition_tree(c.oid))))`);
  await sql.unsafe(`${usable ? '' : 'rollback to build; '}release build`);
  return usable?.name ?? null;
}
