import { createHash } from 'node:crypto';
import type { Sql } from 'postgres';
import { connect } from '@/db/connection';
import { LOCK_SPACES } from '@/db/locks';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { messageOf, RowgateError } from '@/lib/errors';
import { loadCatalog } from './catalog';
import { findColumn, findTable } from './find-table';
import { canIndexAsKey, hasKeyIndex, isFolded, keyIndexSql } from './key-index';
import { tableHref } from './table-names';
import { quoteName } from './types';

interface Relation {
  sqlName: string;
  schema: string;
  name: string;
  partitioned: boolean;
}

/** Builds an index for lookups by these columns, while others go on writing. Asking again does no harm. */
export async function createKeyIndex(tableName: string, columnNames: string[], actor: Actor): Promise<void> {
  const table = findTable(await loadCatalog(), tableName);
  const columns = columnNames.map((name) => findColumn(table, name)).filter(canIndexAsKey);
  if (columns.length === 0)
    throw new RowgateError(
      'invalid',
      'Only text, number, date and uuid fields can be indexed as keys. Add one to the key.',
    );
  if (columns.length === 1 && hasKeyIndex(columns[0])) return;
  const key = columns.map((column) => keyIndexSql(column.name, isFolded(column))).join(', ');

  const sql = connect(1);
  try {
    // Waiting for the lock would deadlock: a concurrent build waits for every older statement to end.
    const [{ locked }] = await sql`
      select pg_try_advisory_lock(${LOCK_SPACES.keyIndex}::int, ${table.oid | 0}::int) as locked`;
    if (!locked)
      throw new RowgateError('conflict', `An index on ${table.name} is being built. Try again when it is done.`);
    await buildIndex(sql, table.oid, key).catch((error) => {
      throw new RowgateError('invalid', `PostgreSQL could not build the index on ${table.name}: ${messageOf(error)}.`);
    });
    // The planner knows nothing of an expression until the table is analysed.
    await sql.unsafe(`analyze (skip_locked) ${table.sqlName}`);
  } finally {
    await sql.end();
  }
  const detail = columnNames.join(', ');
  await recordAudit(actor, {
    action: 'Built index',
    subject: table.name,
    link: `${tableHref(table.name)}/fields`,
    detail,
  });
}

/** A partitioned table cannot be indexed concurrently, but its partitions can, and their indexes then attached. */
async function buildIndex(sql: Sql, oid: number, key: string): Promise<string> {
  const [table] = await sql<Relation[]>`
    select oid::regclass::text as "sqlName", relnamespace::regnamespace::text as schema, relname as name,
      relkind = 'p' as partitioned
    from pg_class where oid = ${oid}::int8::oid`;
  const digest = createHash('sha256').update(`${oid} ${key}`).digest('hex').slice(0, 10);
  const name = quoteName(`${table.name.replace(/\W/g, '').slice(0, 40)}_key_${digest}`);
  const index = `${table.schema}.${name}`;
  if (table.partitioned) {
    await sql.unsafe(`create index if not exists ${name} on only ${table.sqlName} (${key})`);
    const partitions =
      await sql`select inhrelid::int8::float8 as oid from pg_inherits where inhparent = ${oid}::int8::oid`;
    for (const partition of partitions) {
      const [attached] = await sql`
        select from pg_inherits join pg_index on indexrelid = inhrelid
        where inhparent = ${index}::text::regclass and indrelid = ${partition.oid}::int8::oid and indisvalid`;
      if (!attached)
        await sql.unsafe(`alter index ${index} attach partition ${await buildIndex(sql, partition.oid, key)}`);
    }
    return index;
  }
  await dropIfInvalid(sql, index);
  try {
    await sql.unsafe(`create index concurrently if not exists ${name} on ${table.sqlName} (${key})`);
  } catch (error) {
    await dropIfInvalid(sql, index);
    throw error;
  }
  return index;
}

/** A build that failed or was cut off leaves an index that slows writes and serves no reads. */
async function dropIfInvalid(sql: Sql, index: string): Promise<void> {
  const [leftover] = await sql`select from pg_index where indexrelid = to_regclass(${index}::text) and not indisvalid`;
  if (leftover) await sql.unsafe(`drop index concurrently ${index}`);
}
