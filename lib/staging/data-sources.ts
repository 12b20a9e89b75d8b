import { and, eq, sql } from 'drizzle-orm';
import { db, type Transaction } from '@/db/connection';
import { LOCK_SPACES } from '@/db/locks';
import { type DataSource, dataSources, stagingTables } from '@/db/schema/staging';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';

const MAX_NAME_LENGTH = 200;
const MAX_TABLE_STEM = 60;

export async function getDataSource(id: number): Promise<DataSource> {
  const [source] = await db().select().from(dataSources).where(eq(dataSources.id, id));
  if (!source) throw new RowgateError('not_found', 'That data source no longer exists.');
  return source;
}

/**
 * The data source of this name, made with a staging table of its own if it is new. Given a staging table, the answer
 * always loads into that table: it takes a numbered name if another table's source has this one.
 */
export function ensureDataSource(name: string, actor: Actor, stagingTableId?: number): Promise<DataSource> {
  return findOrCreate(
    name,
    actor,
    stagingTableId,
    (source) => (stagingTableId ?? source.stagingTableId) === source.stagingTableId,
  );
}

/** Always a new data source, under a numbered name if this one is taken. */
export function createDataSource(name: string, actor: Actor): Promise<DataSource> {
  return findOrCreate(name, actor, undefined, () => false);
}

export async function renameDataSource(id: number, newName: string, actor: Actor): Promise<void> {
  const name = checkedName(newName);
  const before = await getDataSource(id);
  await withNamesLocked(async (tx) => {
    const holder = await sourceNamed(tx, name);
    if (holder?.id === id) return;
    if (holder) throw new RowgateError('conflict', `Another data source is called "${name}". Choose another name.`);
    await tx.update(dataSources).set({ name }).where(eq(dataSources.id, id));
    // Maps are listed under this label, so it follows the source that it was taken from.
    await tx
      .update(stagingTables)
      .set({ label: name })
      .where(and(eq(stagingTables.id, before.stagingTableId), eq(stagingTables.label, before.name)));
    await recordAudit(
      actor,
      { action: 'Renamed data source', subject: name, link: `/sources/${id}`, detail: { from: before.name } },
      tx,
    );
  });
}

async function findOrCreate(
  wanted: string,
  actor: Actor,
  stagingTableId: number | undefined,
  willDo: (source: DataSource) => boolean,
): Promise<DataSource> {
  const stem = checkedName(wanted);
  return withNamesLocked(async (tx) => {
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? stem : `${stem} (${copy})`;
      const existing = await sourceNamed(tx, name);
      if (existing && willDo(existing)) return existing;
      if (existing) continue;
      const [source] = await tx
        .insert(dataSources)
        .values({ name, stagingTableId: stagingTableId ?? (await createStagingTable(tx, name)) })
        .returning();
      await recordAudit(actor, { action: 'Created data source', subject: name, link: `/sources/${source.id}` }, tx);
      return source;
    }
  });
}

async function createStagingTable(tx: Transaction, label: string): Promise<number> {
  const words = label.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['import'];
  const stem = Array.from(`u_${words.join('_').replace(/^u_/, '')}`)
    .slice(0, MAX_TABLE_STEM)
    .join('');
  for (let copy = 1; ; copy++) {
    const [table] = await tx
      .insert(stagingTables)
      .values({ name: copy === 1 ? stem : `${stem}_${copy}`, label })
      .onConflictDoNothing()
      .returning({ id: stagingTables.id });
    if (table) return table.id;
  }
}

function withNamesLocked<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
  return db().transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${LOCK_SPACES.dataSourceNames}::int, 0)`);
    return work(tx);
  });
}

async function sourceNamed(tx: Transaction, name: string): Promise<DataSource | undefined> {
  const [source] = await tx.select().from(dataSources).where(eq(dataSources.name, name));
  return source;
}

function checkedName(text: string): string {
  const name = text.replace(/\p{Cc}/gu, ' ').trim();
  if (!name || name.length > MAX_NAME_LENGTH) {
    throw new RowgateError('invalid', `Give the data source a name of 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  return name;
}
