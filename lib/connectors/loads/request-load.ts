import { and, eq, inArray } from 'drizzle-orm';
import { db } from '@/db/connection';
import { connections, type SourceLoad, sourceLoads } from '@/db/schema/connectors';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { wakeWorkers } from '@/lib/jobs/enqueue';
import { getStored } from '../connections';

export const IS_UNFINISHED = inArray(sourceLoads.state, ['queued', 'loading']);

export interface LoadRequest {
  dataSourceId: number;
  actor: Actor;
  test?: boolean;
}

/** Has a worker fetch the source's next file or rows. While the same caller's load is unfinished, answers that one. */
export async function requestLoad({ dataSourceId, actor, test: isTest = false }: LoadRequest): Promise<number> {
  await getStored(dataSourceId);
  const id = await db().transaction(async (tx) => {
    await tx.select().from(connections).where(eq(connections.dataSourceId, dataSourceId)).for('no key update');
    const isSame = and(
      eq(sourceLoads.dataSourceId, dataSourceId),
      eq(sourceLoads.isTest, isTest),
      eq(sourceLoads.startedBy, actor.name),
    );
    const [same] = await tx.select({ id: sourceLoads.id }).from(sourceLoads).where(and(isSame, IS_UNFINISHED));
    if (same) return same.id;
    const [load] = await tx.insert(sourceLoads).values({ dataSourceId, isTest, startedBy: actor.name }).returning();
    return load.id;
  });
  await wakeWorkers(`fetch ${id}`);
  return id;
}

export async function getLoad(id: number): Promise<SourceLoad> {
  const [load] = await db().select().from(sourceLoads).where(eq(sourceLoads.id, id));
  if (!load) throw new RowgateError('not_found', 'That load no longer exists.');
  return load;
}

export async function updateLoad(id: number, values: Partial<SourceLoad>): Promise<void> {
  await db().update(sourceLoads).set(values).where(eq(sourceLoads.id, id));
}
