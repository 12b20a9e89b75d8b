import { boolean, index, integer, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { LOG_LEVELS } from '../../lib/scripts/types';
import { id, moment, table } from './namespace';
import { runId } from './runs';
import { targetTableId } from './targets';

const saved = () => ({ savedBy: text('saved_by').notNull(), savedAt: moment('saved_at').notNull() });

export const scriptIncludes = table('script_include', {
  id: id(),
  name: text('name').notNull().unique(),
  description: text('description').notNull(),
  script: text('script').notNull(),
  active: boolean('active').notNull(),
  ...saved(),
});

/** What `gs.getProperty` answers. */
export const scriptProperties = table('script_property', {
  id: id(),
  name: text('name').notNull().unique(),
  description: text('description').notNull(),
  value: text('value').notNull(),
  ...saved(),
});

export const businessRules = table(
  'business_rule',
  {
    id: id(),
    targetTableId: targetTableId(),
    name: text('name').notNull(),
    when: text('timing', { enum: ['before', 'after'] }).notNull(),
    onInsert: boolean('on_insert').notNull(),
    onUpdate: boolean('on_update').notNull(),
    order: integer('run_order').notNull(),
    condition: text('condition').notNull(),
    script: text('script').notNull(),
    active: boolean('active').notNull(),
    ...saved(),
  },
  (rule) => [unique().on(rule.targetTableId, rule.name)],
);

/** What a run's scripts logged. It is written beside the run's transaction, so it survives a rollback. */
export const logLines = table(
  'log_line',
  {
    runId: runId(),
    /** Counts from 1 within the run. */
    number: integer('number').notNull(),
    step: integer('step').notNull(),
    row: integer('row').notNull(),
    level: text('level', { enum: LOG_LEVELS }).notNull(),
    script: text('script').notNull(),
    message: text('message').notNull(),
  },
  (line) => [primaryKey({ columns: [line.runId, line.number] }), index().on(line.runId, line.row)],
);
