import { and, eq, ilike, isNull, or, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { containsPattern } from '@/db/contains-pattern';
import { reviewRows } from '@/db/schema/review';
import { HAS_SET_AND_MAP } from './awaiting';
import { REVIEW_STATES } from './types';

/** Some of the queue's rows: those of a filtered view, of a group, or one. */
export const selectionSchema = z.object({
  dismissed: z.boolean().default(false),
  state: z.enum(REVIEW_STATES).nullish(),
  mapId: z.int32().nullish(),
  /** Part of a message or a value. */
  search: z.string().nullish(),
  group: z
    .string()
    .regex(/^[\w-]+$/)
    .nullish(),
  id: z.int().nullish(),
});

export type Selection = z.input<typeof selectionSchema>;

export const IS_CURRENT = and(isNull(reviewRows.closedByRunId), sql.raw(HAS_SET_AND_MAP)) as SQL;

export function selected({ dismissed = false, state, mapId, search, group, id }: Selection): SQL {
  const pattern = search && containsPattern(search.replaceAll('\0', ''));
  return and(
    IS_CURRENT,
    eq(reviewRows.dismissed, dismissed),
    state ? eq(reviewRows.state, state) : undefined,
    mapId ? eq(reviewRows.mapId, mapId) : undefined,
    pattern ? or(ilike(reviewRows.message, pattern), ilike(reviewRows.value, pattern)) : undefined,
    group ? eq(reviewRows.groupKey, group) : undefined,
    id ? eq(reviewRows.id, id) : undefined,
  ) as SQL;
}
