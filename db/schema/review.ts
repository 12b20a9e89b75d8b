import { isNotNull, isNull } from 'drizzle-orm';
import { bigint, boolean, index, integer, json, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Cause, Edits, ReviewState } from '@/lib/review/types';
import { mapId } from './feeds';
import { createdAt, id, moment, table } from './namespace';
import { runId } from './runs';

/**
 * A row that one map of a committed run left for a person. It has no foreign keys, because checking them would
 * cost more than writing it: see lib/review/awaiting.ts.
 */
export const reviewRows = table(
  'review_row',
  {
    id: bigint('id', { mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    importSetId: integer('import_set_id').notNull(),
    row: integer('row').notNull(),
    mapId: integer('map_id').notNull(),
    runId: integer('run_id').notNull(),
    /** What makes it the same row in another file. See lib/review/row-keys.ts. */
    key: text('key').notNull(),
    /** Equal for the rows of one map that have the same cause, field and value. */
    groupKey: text('group_key').notNull(),
    state: text('state').$type<ReviewState>().notNull(),
    cause: text('cause').$type<Cause>().notNull(),
    source: text('source'),
    field: text('field'),
    value: text('value'),
    message: text('message').notNull(),
    /** How many loads have brought it, and when the first and the last did. */
    loads: integer('loads').notNull(),
    firstSeenAt: moment('first_seen_at').notNull(),
    seenAt: moment('seen_at').notNull(),
    dismissed: boolean('dismissed').notNull(),
    /** The run that put it right or brought it again. It is kept until its set goes, in case that run is undone. */
    closedByRunId: integer('closed_by_run_id'),
    /** Its latest retry. */
    retryId: integer('retry_id'),
    /** What that retry would have overwritten, and when this was found. */
    conflict: text('conflict'),
    conflictAt: moment('conflict_at'),
  },
  (row) => [
    index().on(row.importSetId, row.row),
    index().on(row.key, row.mapId).where(isNull(row.closedByRunId)),
    index().on(row.groupKey).where(isNull(row.closedByRunId)),
    index().on(row.closedByRunId).where(isNotNull(row.closedByRunId)),
  ],
);

/** It outlives the import set, so that the same fault in the same row stays dismissed in later files. */
export const dismissals = table(
  'dismissal',
  {
    mapId: mapId(),
    groupKey: text('group_key').notNull(),
    key: text('key').notNull(),
    note: text('note').notNull(),
    dismissedBy: text('dismissed_by').notNull(),
    createdAt: createdAt(),
  },
  (dismissal) => [primaryKey({ columns: [dismissal.groupKey, dismissal.key] })],
);

/** The rows that a retry takes. `runId` is the retry's first run, which `runs.retryId` names. */
export const retryRows = table(
  'retry_row',
  {
    runId: runId(),
    row: integer('row').notNull(),
    reviewRowId: bigint('review_row_id', { mode: 'number' }).notNull(),
    /** JSON, because jsonb cannot hold a NUL character. */
    edits: json('edits').$type<Edits>().notNull(),
    /** What loads wrote before this moment may be overwritten. */
    overwritesUntil: moment('overwrites_until').notNull(),
  },
  (retry) => [primaryKey({ columns: [retry.runId, retry.row] })],
);

/** A fix that waits for an admin to make it a value mapping. */
export const mappingProposals = table('mapping_proposal', {
  id: id(),
  mapId: mapId(),
  field: text('field').notNull(),
  from: text('from_text').notNull(),
  to: text('to_text').notNull(),
  proposedBy: text('proposed_by').notNull(),
  createdAt: createdAt(),
});

export type ReviewRow = typeof reviewRows.$inferSelect;
