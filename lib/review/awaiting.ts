import { rawSql } from '@/db/connection';

/** For `rowgate.review_row`. Deleting a set or a map leaves its rows behind until `purgeReview` comes by. */
export const HAS_SET_AND_MAP = `review_row.import_set_id in (select id from rowgate.import_set)
  and review_row.map_id in (select id from rowgate.transform_map)`;

const AWAITING = `review_row.closed_by_run_id is null and not review_row.dismissed and ${HAS_SET_AND_MAP}`;

export async function countAwaitingReview(): Promise<number> {
  const [{ count }] = await rawSql().unsafe(`select count(*)::int as count from rowgate.review_row where ${AWAITING}`);
  return count;
}

/** The SQL condition that an import set has rows awaiting review, given an expression for its id. */
export function awaitsReviewSql(importSetIdSql: string): string {
  return `exists (select from rowgate.review_row where review_row.import_set_id = ${importSetIdSql} and ${AWAITING})`;
}

export async function purgeReview(): Promise<void> {
  await rawSql().unsafe(`delete from rowgate.review_row where not (${HAS_SET_AND_MAP})`);
}
