import { and, eq, inArray } from 'drizzle-orm';
import { db } from '@/db/connection';
import { transformMaps } from '@/db/schema/maps';
import { runSteps, runs } from '@/db/schema/runs';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { getMap } from './find-map';
import { lockMaps } from './lock-maps';
import { compactMap } from './map-file';

/** Deletes a map and its versions. Its runs stay, and the audit log keeps its last definition. */
export async function deleteMap(id: number, actor: Actor): Promise<void> {
  await db().transaction(async (tx) => {
    await lockMaps(tx);
    const { name, definition } = await getMap(id, tx);
    const [busy] = await tx
      .select({ id: runs.id })
      .from(runSteps)
      .innerJoin(runs, eq(runs.id, runSteps.runId))
      .where(and(eq(runSteps.mapId, id), inArray(runs.status, ['queued', 'running'])))
      .limit(1);
    if (busy)
      throw new RowgateError('conflict', `Run ${busy.id} is using this map. Let it finish, or cancel it, first.`);
    await tx.delete(transformMaps).where(eq(transformMaps.id, id));
    await recordAudit(actor, { action: 'Deleted map', subject: name, detail: compactMap(definition) }, tx);
  });
}
