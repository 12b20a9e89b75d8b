import { boolean, index, integer, jsonb, primaryKey, text } from 'drizzle-orm/pg-core';
import type { ColumnFormats, Counts, GuardFinding, RunStatus, StateCounts } from '@/lib/history/types';
import { transformMaps } from './maps';
import { createdAt, id, moment, table } from './namespace';
import { dataSources, importSets } from './staging';

export const runs = table(
  'run',
  {
    id: id(),
    /** Null once the import set is cleaned up; the run and its changes outlive it. */
    importSetId: integer('import_set_id').references(() => importSets.id, { onDelete: 'set null' }),
    dataSourceId: integer('data_source_id').references(() => dataSources.id, { onDelete: 'set null' }),
    fileName: text('file_name'),
    fileHash: text('file_hash'),
    rowCount: integer('row_count').notNull(),
    dryRun: boolean('dry_run').notNull(),
    /** True unless it takes a whole file. A test load, a retry or a post is never a full feed. */
    partial: boolean('partial').notNull().default(false),
    origin: text('origin', { enum: ['console', 'schedule', 'command_line', 'repair'] }).notNull(),
    status: text('status').$type<RunStatus>().notNull().default('queued'),
    message: text('message'),
    /** Rows done so far, over all steps. */
    progress: integer('progress').notNull().default(0),
    counts: jsonb('counts').$type<Counts>().notNull(),
    guards: jsonb('guards').$type<GuardFinding[]>().notNull().default([]),
    /** What a person has accepted: every guard, or the findings of the held run that this one repeats. */
    approved: jsonb('approved').$type<GuardFinding[] | 'all'>().notNull().default([]),
    approvesRunId: integer('approves_run_id').unique(),
    /** Set for a retry from the review queue: its own id, or that of the held retry that it repeats. */
    retryId: integer('retry_id'),
    cancelRequested: boolean('cancel_requested').notNull().default(false),
    startedBy: text('started_by').notNull(),
    createdAt: createdAt(),
    startedAt: moment('started_at'),
    finishedAt: moment('finished_at'),
    /** When its outcomes, changes and log were cleaned up. Its counts stay. */
    historyDeletedAt: moment('history_deleted_at'),
  },
  (run) => [index().on(run.importSetId), index().on(run.dataSourceId), index().on(run.status)],
);

export const runId = () =>
  integer('run_id')
    .notNull()
    .references(() => runs.id, { onDelete: 'cascade' });

/** One map's part of a run. Steps count from 0. */
export const runSteps = table(
  'run_step',
  {
    runId: runId(),
    step: integer('step').notNull(),
    mapId: integer('map_id').references(() => transformMaps.id, { onDelete: 'set null' }),
    mapName: text('map_name').notNull(),
    mapVersion: integer('map_version').notNull(),
    target: text('target').notNull(),
    counts: jsonb('counts').$type<Counts>().notNull(),
    formats: jsonb('formats').$type<ColumnFormats>().notNull().default({}),
  },
  (step) => [primaryKey({ columns: [step.runId, step.step] }), index().on(step.mapId, step.runId)],
);

/** Every row's outcome, a block at a time. See lib/history/outcome-codec.ts. */
export const outcomeBlocks = table(
  'outcome_block',
  {
    runId: runId(),
    step: integer('step').notNull(),
    firstRow: integer('first_row').notNull(),
    rowCount: integer('row_count').notNull(),
    counts: jsonb('counts').$type<StateCounts>().notNull(),
    states: text('states').notNull(),
    targetIds: text('target_ids').notNull(),
    details: text('details').notNull(),
  },
  (block) => [primaryKey({ columns: [block.runId, block.step, block.firstRow] })],
);

/** Every write of a run, in order. See lib/history/change-codec.ts. */
export const changeBlocks = table(
  'change_block',
  {
    runId: runId(),
    sequence: integer('sequence').notNull(),
    step: integer('step').notNull(),
    target: text('target').notNull(),
    kind: text('kind', { enum: ['insert', 'update', 'delete'] }).notNull(),
    cause: text('cause', { enum: ['row', 'foreign_insert', 'script', 'missing'] }).notNull(),
    /** The lowest and highest of `rows`, to find a row's changes. */
    firstRow: integer('first_row').notNull(),
    lastRow: integer('last_row').notNull(),
    changeCount: integer('change_count').notNull(),
    columns: text('columns').array().notNull(),
    rows: text('rows').notNull(),
    ordinals: text('ordinals').notNull(),
    recordIds: text('record_ids').notNull(),
    before: text('before'),
    after: text('after'),
  },
  (block) => [primaryKey({ columns: [block.runId, block.sequence] }), index().on(block.target, block.runId)],
);

export type Run = typeof runs.$inferSelect;
export type RunStep = typeof runSteps.$inferSelect;
