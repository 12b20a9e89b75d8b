import { boolean, index, integer, jsonb, primaryKey, text } from 'drizzle-orm/pg-core';
import type { ConflictReason, TableSummary } from '@/lib/history/undo/types';
import { createdAt, id, moment, table } from './namespace';
import { runId } from './runs';

/** A request to undo a run, and how it ended. A preview is the same work, rolled back. */
export const undos = table(
  'undo',
  {
    id: id(),
    runId: runId(),
    preview: boolean('preview').notNull(),
    origin: text('origin', { enum: ['console', 'command_line'] }).notNull(),
    status: text('status', { enum: ['queued', 'running', 'done', 'failed'] })
      .notNull()
      .default('queued'),
    /** What it is doing, or why it failed. */
    message: text('message'),
    tables: jsonb('tables').$type<TableSummary[]>().notNull().default([]),
    startedById: text('started_by_id'),
    startedBy: text('started_by').notNull(),
    createdAt: createdAt(),
    finishedAt: moment('finished_at'),
  },
  (undo) => [index().on(undo.runId), index().on(undo.status)],
);

const ofRecord = () => ({
  undoId: integer('undo_id')
    .notNull()
    .references(() => undos.id, { onDelete: 'cascade' }),
  target: text('target').notNull(),
  recordId: text('record_id').notNull(),
});

/** A record that an undo left alone. */
export const undoConflicts = table(
  'undo_conflict',
  { ...ofRecord(), reason: text('reason').$type<ConflictReason>().notNull(), message: text('message').notNull() },
  (conflict) => [primaryKey({ columns: [conflict.undoId, conflict.target, conflict.recordId] })],
);

/** Fields in which a trigger overrode an undo, such as a time of last change. See lib/history/undo/stamps.ts. */
export const undoStamps = table(
  'undo_stamp',
  { ...ofRecord(), intended: jsonb('intended').notNull(), stored: jsonb('stored').notNull() },
  (stamp) => [primaryKey({ columns: [stamp.undoId, stamp.target, stamp.recordId] })],
);

export type Undo = typeof undos.$inferSelect;
