import { count, desc, eq, inArray, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { transformMaps } from '@/db/schema/maps';
import { type ReviewRow, reviewRows } from '@/db/schema/review';
import { findMaps } from '@/lib/maps/find-map';
import { loadCatalog } from '@/lib/targets/catalog';
import { IS_CURRENT, type Selection, selected } from './selection';
import { suggestValues } from './suggest-values';
import type { ReviewState } from './types';

/** The rows of one map that have the same cause, field and value. The message is its first row's. */
export interface ReviewGroup
  extends Pick<ReviewRow, 'groupKey' | 'mapId' | 'state' | 'cause' | 'source' | 'field' | 'value' | 'message'> {
  mapName: string;
  rows: number;
  /** Rows that a retry left out, so as not to overwrite a later load. */
  conflicts: number;
  firstSeenAt: Date;
  suggestions: string[];
}

export interface ReviewCounts {
  states: Record<ReviewState | 'dismissed', number>;
  /** Every map that has rows, whichever is chosen. */
  maps: { id: number; name: string }[];
}

/** The largest groups first. */
export async function listGroups(
  selection: Selection,
  { offset, limit }: { offset: number; limit: number },
): Promise<{ groups: ReviewGroup[]; total: number }> {
  const { id, groupKey, mapId, state, cause, source, field, value, message } = reviewRows;
  const page = db()
    .select({
      firstId: sql`min(${id})`.as('first_id'),
      rows: count().as('rows'),
      conflicts: count(reviewRows.conflict).as('conflicts'),
      firstSeenAt: sql`min(${reviewRows.firstSeenAt})`.mapWith(reviewRows.firstSeenAt).as('since'),
      total: sql`count(*) over ()`.mapWith(Number).as('total'),
    })
    .from(reviewRows)
    .where(selected(selection))
    .groupBy(groupKey)
    .orderBy(sql`count(*) desc, min(${id})`)
    .offset(offset)
    .limit(limit)
    .as('page');
  const { rows, conflicts, firstSeenAt, total } = page;
  const found = await db()
    .select({
      groupKey,
      mapId,
      state,
      cause,
      source,
      field,
      value,
      message,
      rows,
      conflicts,
      firstSeenAt,
      total,
      mapName: transformMaps.name,
    })
    .from(page)
    .innerJoin(reviewRows, eq(id, page.firstId))
    .innerJoin(transformMaps, eq(transformMaps.id, mapId))
    .orderBy(desc(rows), id);
  const groups = found.map(({ total: _, ...group }) => ({ ...group, suggestions: [] }));
  await addSuggestions(groups);
  return { groups, total: found[0]?.total ?? 0 };
}

async function addSuggestions(groups: ReviewGroup[]): Promise<void> {
  const unknown = groups.filter(
    ({ cause, value }) => value && (cause === 'unknown_reference' || cause === 'unknown_choice'),
  );
  if (!unknown.length) return;
  const [catalog, maps] = await Promise.all([
    loadCatalog(),
    findMaps(
      inArray(
        transformMaps.id,
        unknown.map(({ mapId }) => mapId),
      ),
    ),
  ]);
  for (const { id, definition } of maps) {
    for (const { target } of definition.fields) {
      const alike = unknown.filter(({ mapId, field }) => mapId === id && field === target);
      if (!alike.length) continue;
      const found = await suggestValues(
        catalog,
        definition,
        target,
        alike.map(({ value }) => value as string),
      );
      for (const [at, group] of alike.entries()) group.suggestions = found[at];
    }
  }
}

export async function countReview(mapId?: number | null): Promise<ReviewCounts> {
  const { state, dismissed } = reviewRows;
  const found = await db()
    .select({ id: transformMaps.id, name: transformMaps.name, state, dismissed, rows: count() })
    .from(reviewRows)
    .innerJoin(transformMaps, eq(transformMaps.id, reviewRows.mapId))
    .where(IS_CURRENT)
    .groupBy(transformMaps.id, state, dismissed)
    .orderBy(transformMaps.name);
  const states = { skipped: 0, error: 0, flagged: 0, dismissed: 0 };
  for (const each of found)
    if (!mapId || each.id === mapId) states[each.dismissed ? 'dismissed' : each.state] += each.rows;
  return { states, maps: [...new Map(found.map(({ id, name }) => [id, { id, name }])).values()] };
}
