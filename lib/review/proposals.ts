import { eq, getTableColumns } from 'drizzle-orm';
import { db, type Transaction } from '@/db/connection';
import { transformMaps } from '@/db/schema/maps';
import { mappingProposals } from '@/db/schema/review';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { getMap, type SavedMap } from '@/lib/maps/find-map';
import { saveMap } from '@/lib/maps/save-map';
import { cleanText, foldKey } from '@/lib/targets/key-text';

const MOST_AT_ONCE = 20;

export type Proposal = typeof mappingProposals.$inferSelect & { mapName: string };

/** A proposal replaces an earlier one for the same value. */
export async function proposeMappings(
  tx: Transaction,
  map: SavedMap,
  field: string | null,
  replacements: [from: string, to: string][],
  actor: Actor,
): Promise<void> {
  const pairs = new Map(
    replacements.map(([from, to]) => [foldKey(from), { from: cleanText(from), to: cleanText(to) }]),
  );
  const refuse = (why: string) => new RowgateError('invalid', `${why} Retry without proposing a value mapping.`);
  if (field === null) throw refuse('This fault is not about one field.');
  if (pairs.size > MOST_AT_ONCE) throw refuse(`These rows spell the cell in over ${MOST_AT_ONCE} ways.`);
  if ([...pairs.values()].some(({ from, to }) => (from + to).includes('\0')))
    throw refuse('A map cannot hold a NUL character.');
  const earlier = await tx.select().from(mappingProposals).where(eq(mappingProposals.mapId, map.id));
  for (const { id } of earlier.filter((each) => each.field === field && pairs.has(foldKey(each.from)))) {
    await tx.delete(mappingProposals).where(eq(mappingProposals.id, id));
  }
  for (const pair of pairs.values()) {
    await tx.insert(mappingProposals).values({ mapId: map.id, field, ...pair, proposedBy: actor.name });
    await recordAudit(
      actor,
      { action: 'Proposed value mapping', subject: map.name, link: '/review', detail: { field, ...pair } },
      tx,
    );
  }
}

export function listProposals(id?: number): Promise<Proposal[]> {
  return db()
    .select({ ...getTableColumns(mappingProposals), mapName: transformMaps.name })
    .from(mappingProposals)
    .innerJoin(transformMaps, eq(transformMaps.id, mappingProposals.mapId))
    .where(id === undefined ? undefined : eq(mappingProposals.id, id))
    .orderBy(mappingProposals.id);
}

/** Agreeing saves a new version of the map. */
export async function decideProposal(id: number, agree: boolean, actor: Actor): Promise<void> {
  const [proposal] = await listProposals(id);
  if (!proposal) throw new RowgateError('conflict', 'This proposal has already been decided. Reload the page.');
  const { mapId, mapName, field, from, to, proposedBy } = proposal;
  if (agree) await addMapping(proposal, actor);
  await db().transaction(async (tx) => {
    await tx.delete(mappingProposals).where(eq(mappingProposals.id, id));
    const action = agree ? 'Agreed to value mapping' : 'Declined value mapping';
    await recordAudit(
      actor,
      { action, subject: mapName, link: `/maps/${mapId}`, detail: { field, from, to, proposedBy } },
      tx,
    );
  });
}

async function addMapping({ mapId, field, from, to }: Proposal, actor: Actor): Promise<void> {
  const { definition, stagingTableId, version, name } = await getMap(mapId);
  const fieldMap = definition.fields.find(({ target, source }) => target === field && source !== undefined);
  if (!fieldMap)
    throw new RowgateError('conflict', `${name} no longer maps a column to ${field}. Decline the proposal.`);
  const others = Object.entries(fieldMap.values ?? {}).filter(([text]) => foldKey(text) !== foldKey(from));
  fieldMap.values = Object.fromEntries([...others, [from, to]]);
  await saveMap({ mapId, stagingTableId, definition, actor, baseVersion: version });
}
