import { eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { transformMaps } from '@/db/schema/maps';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { findMaps, getMap } from './find-map';
import { lockMaps } from './lock-maps';
import { ORDER_STEP } from './save-map';

/** An inactive map is left out of a run unless it is chosen by hand. */
export async function setMapActive(id: number, active: boolean, actor: Actor): Promise<void> {
  await db().transaction(async (tx) => {
    await lockMaps(tx);
    const map = await getMap(id, tx);
    if (map.active === active) return;
    await tx.update(transformMaps).set({ active }).where(eq(transformMaps.id, id));
    await recordAudit(
      actor,
      { action: active ? 'Activated map' : 'Deactivated map', subject: map.name, link: `/maps/${id}` },
      tx,
    );
  });
}

/** Swaps a map with its neighbour among the maps of its staging table. */
export async function moveMap(id: number, direction: 'earlier' | 'later', actor: Actor): Promise<void> {
  await db().transaction(async (tx) => {
    await lockMaps(tx);
    const { name, stagingTableId } = await getMap(id, tx);
    const ids = (await findMaps(eq(transformMaps.stagingTableId, stagingTableId), tx)).map((map) => map.id);
    const from = ids.indexOf(id);
    const to = direction === 'earlier' ? from - 1 : from + 1;
    if (to < 0 || to >= ids.length) return;
    [ids[from], ids[to]] = [ids[to], ids[from]];
    for (const [place, each] of ids.entries()) {
      await tx
        .update(transformMaps)
        .set({ order: (place + 1) * ORDER_STEP })
        .where(eq(transformMaps.id, each));
    }
    await recordAudit(actor, { action: `Moved map ${direction}`, subject: name, link: `/maps/${id}` }, tx);
  });
}
