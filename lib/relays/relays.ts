import { createHash, randomBytes } from 'node:crypto';
import { eq, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { relays, relayTasks } from '@/db/schema/connectors';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { DOWN_SECONDS } from './protocol';

export interface Relay {
  id: number;
  name: string;
  machine: string | null;
  version: string | null;
  lastSeenAt: Date | null;
  isUp: boolean;
  sources: { id: number; name: string }[];
}

function selectRelays(which?: SQL): Promise<Relay[]> {
  const { id, name, machine, version, lastSeenAt } = relays;
  const isUp = sql<boolean>`coalesce(${relays.stoppedAt} is null and ${lastSeenAt} > now() - make_interval(secs => ${DOWN_SECONDS}), false)`;
  const sources = sql<Relay['sources']>`(
    select coalesce(jsonb_agg(jsonb_build_object('id', source.id, 'name', source.name) order by source.name), '[]')
    from rowgate.connection join rowgate.data_source source on source.id = connection.data_source_id
    where connection.relay_id = relay.id)`;
  return db().select({ id, name, machine, version, lastSeenAt, isUp, sources }).from(relays).where(which).orderBy(name);
}

export function listRelays(): Promise<Relay[]> {
  return selectRelays();
}

export async function getRelay(id: number): Promise<Relay> {
  const [relay] = await selectRelays(eq(relays.id, id));
  if (!relay) throw new RowgateError('not_found', 'That relay no longer exists.');
  return relay;
}

const newToken = () => `rgr_${randomBytes(32).toString('base64url')}`;
const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');

/** The token can be seen only now. */
export function createRelay(name: string, actor: Actor): Promise<{ id: number; token: string }> {
  const token = newToken();
  return db().transaction(async (tx) => {
    const [relay] = await tx
      .insert(relays)
      .values({ name, tokenHash: hashOf(token) })
      .onConflictDoNothing()
      .returning();
    if (!relay) throw new RowgateError('conflict', `Another relay is called "${name}". Choose another name.`);
    await recordAudit(actor, { action: 'Added relay', subject: name, link: '/relays' }, tx);
    return { id: relay.id, token };
  });
}

/** The old token stops working at once. */
export async function replaceRelayToken(id: number, actor: Actor): Promise<{ id: number; token: string }> {
  const { name } = await getRelay(id);
  const token = newToken();
  await db().transaction(async (tx) => {
    await tx
      .update(relays)
      .set({ tokenHash: hashOf(token), lastSeenAt: null })
      .where(eq(relays.id, id));
    await tx.delete(relayTasks).where(eq(relayTasks.relayId, id));
    await recordAudit(actor, { action: 'Replaced relay’s token', subject: name, link: '/relays' }, tx);
  });
  return { id, token };
}

export async function deleteRelay(id: number, actor: Actor): Promise<void> {
  const { name, sources } = await getRelay(id);
  if (sources.length) {
    throw new RowgateError(
      'conflict',
      `"${sources[0].name}" connects through this relay. Change its connection first.`,
    );
  }
  await db().transaction(async (tx) => {
    await tx.delete(relays).where(eq(relays.id, id));
    await recordAudit(actor, { action: 'Deleted relay', subject: name, link: '/relays' }, tx);
  });
}

/** Answers the relay's id. */
export async function authenticateRelay(token: string): Promise<number> {
  const [relay] = await db()
    .select({ id: relays.id })
    .from(relays)
    .where(eq(relays.tokenHash, hashOf(token)));
  if (relay) return relay.id;
  throw new RowgateError('unauthenticated', 'The console does not know this token. Make a new one on its Relays page.');
}
