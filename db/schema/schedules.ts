import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  boolean,
  index,
  integer,
  jsonb,
  serial,
  text,
  unique,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { Timing } from '@/lib/schedules/timing';
import type { FiringProblem, FiringStatus } from '@/lib/schedules/types';
import type { LogLine } from '@/lib/scripts/types';
import { sourceLoads } from './connectors';
import { createdAt, id, moment, table } from './namespace';
import { runs } from './runs';
import { dataSources, importSets } from './staging';

/** A data source has at most one, and lends it its id. */
export const schedules = table('schedule', {
  id: integer('id')
    .primaryKey()
    .references(() => dataSources.id, { onDelete: 'cascade' }),
  timing: jsonb('timing').$type<Timing>().notNull(),
  timeZone: text('time_zone').notNull(),
  parentId: integer('parent_id').references((): AnyPgColumn => schedules.id),
  /** A parent's children run lowest first. */
  order: integer('run_order').notNull(),
  evenIfParentFails: boolean('even_if_parent_fails').notNull(),
  feed: text('feed', { enum: ['full', 'delta'] }).notNull(),
  /** How long a late file is waited for. */
  waitMinutes: integer('wait_minutes').notNull(),
  preScript: text('pre_script').notNull(),
  postScript: text('post_script').notNull(),
  paused: boolean('paused').notNull().default(false),
  /** Null while it is paused, and for a child. */
  nextRunAt: moment('next_run_at'),
});

/** One time that a schedule ran, or is to run. */
export const firings = table(
  'firing',
  {
    id: id(),
    scheduleId: integer('schedule_id')
      .notNull()
      .references(() => schedules.id, { onDelete: 'cascade' }),
    /** The id of the job that does its next part. It takes a new one whenever it has to wait. */
    turn: serial('turn').unique(),
    trigger: text('trigger', { enum: ['clock', 'catch_up', 'manual', 'parent'] }).notNull(),
    startedBy: text('started_by'),
    /** The firings of its parent, and of that one's parents, the topmost first. */
    lineage: integer('lineage').array(),
    status: text('status').$type<FiringStatus>().notNull().default('queued'),
    problem: text('problem').$type<FiringProblem>(),
    message: text('message'),
    log: jsonb('log').$type<LogLine[]>().notNull().default([]),
    /** Set while its file is late: when to look again. */
    lookAgainAt: moment('look_again_at'),
    dueAt: createdAt(),
    startedAt: moment('started_at'),
    finishedAt: moment('finished_at'),
  },
  (firing) => [
    index().on(firing.scheduleId, firing.id),
    unique().on(firing.scheduleId, firing.lineage),
    // These two are why a schedule never overlaps itself, and catches up only once.
    uniqueIndex('firing_one_under_way').on(firing.scheduleId).where(sql`status in ('running', 'late', 'held')`),
    uniqueIndex('firing_one_queued').on(firing.scheduleId).where(sql`status = 'queued'`),
    index('firing_unfinished').on(firing.id).where(sql`finished_at is null`),
  ],
);

/** Each file, or batch of rows, that a firing took. */
export const firingLoads = table(
  'firing_load',
  {
    loadId: integer('load_id')
      .primaryKey()
      .references(() => sourceLoads.id, { onDelete: 'cascade' }),
    firingId: integer('firing_id')
      .notNull()
      .references(() => firings.id, { onDelete: 'cascade' }),
    importSetId: integer('import_set_id').references(() => importSets.id, { onDelete: 'set null' }),
    /** Its latest run, which after an approval is not its first. */
    runId: integer('run_id').references(() => runs.id, { onDelete: 'set null' }),
  },
  (load) => [index().on(load.firingId), index().on(load.importSetId)],
);

export type Schedule = typeof schedules.$inferSelect;
export type Firing = typeof firings.$inferSelect;
