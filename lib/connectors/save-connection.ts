import { eq, max, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { connections, sourceLoads } from '@/db/schema/connectors';
import { schedules } from '@/db/schema/schedules';
import type { DataSource } from '@/db/schema/staging';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { getRelay } from '@/lib/relays/relays';
import { encryptSecret } from '@/lib/secrets/secret-box';
import { createDataSource, getDataSource } from '@/lib/staging/data-sources';
import { completeSecrets, findStored } from './connections';
import { addressOf, KIND_LABELS, subjectOf } from './describe-settings';
import type { ConnectionInput } from './settings';

export interface SaveConnectionInput extends Omit<ConnectionInput, 'relayId'> {
  /** A data source's id, or the name for a new one. */
  source: number | string;
  relayId?: number | null;
}

const about = ({ id, name }: DataSource) => ({ subject: name, link: `/sources/${id}` });

/** Answers the data source's id. */
export async function saveConnection(
  { source: wanted, relayId = null, ...input }: SaveConnectionInput,
  actor: Actor,
): Promise<number> {
  const { settings } = input;
  if (settings.kind === 'sftp' && !settings.hostKey) {
    throw new RowgateError('invalid', 'Test the connection first, to see and trust the server’s host key.');
  }
  const relay = relayId === null ? undefined : await getRelay(relayId);
  const before = typeof wanted === 'number' ? await findStored(wanted) : undefined;
  const clear = completeSecrets({ ...input, relayId }, before);
  const secrets = Object.fromEntries(Object.entries(clear).map(([name, text]) => [name, encryptSecret(text)]));
  const source = await (typeof wanted === 'number' ? getDataSource(wanted) : createDataSource(wanted, actor));
  const startsAfresh = before && subjectOf(before.settings) !== subjectOf(settings);
  const saved = { settings, secrets, relayId };
  const detail = {
    kind: KIND_LABELS[settings.kind],
    server: settings.kind === 'script' ? undefined : addressOf(settings),
    hostKey: settings.kind === 'sftp' ? settings.hostKey : undefined,
    relay: relay?.name,
  };
  await db().transaction(async (tx) => {
    // What a connection that was removed had imported says nothing of a new one.
    const [{ last }] = await tx
      .select({ last: max(sourceLoads.generation) })
      .from(sourceLoads)
      .where(eq(sourceLoads.dataSourceId, source.id));
    await tx
      .insert(connections)
      .values({ dataSourceId: source.id, generation: (last ?? 0) + 1, ...saved })
      .onConflictDoUpdate({
        target: connections.dataSourceId,
        set: { ...saved, ...(startsAfresh && NEXT_GENERATION) },
      });
    await recordAudit(
      actor,
      { action: before ? 'Changed connection' : 'Added connection', ...about(source), detail },
      tx,
    );
  });
  return source.id;
}

const NEXT_GENERATION = { generation: sql`${connections.generation} + 1` };

/** Forgets the watermark and which files were imported, so that the next load takes everything. */
export async function startAfresh(dataSourceId: number, actor: Actor): Promise<void> {
  const source = await getDataSource(dataSourceId);
  await db().transaction(async (tx) => {
    await tx.update(connections).set(NEXT_GENERATION).where(eq(connections.dataSourceId, dataSourceId));
    await recordAudit(actor, { action: 'Set connection to start afresh', ...about(source) }, tx);
  });
}

/** Deletes its settings and secrets. The source keeps its import sets and maps, and still takes uploads. */
export async function removeConnection(dataSourceId: number, actor: Actor): Promise<void> {
  const source = await getDataSource(dataSourceId);
  await db().transaction(async (tx) => {
    if (await tx.$count(schedules, eq(schedules.id, dataSourceId))) {
      throw new RowgateError('conflict', 'This source has a schedule, which needs its connection. Delete that first.');
    }
    await tx.delete(connections).where(eq(connections.dataSourceId, dataSourceId));
    await recordAudit(actor, { action: 'Removed connection', ...about(source) }, tx);
  });
}
