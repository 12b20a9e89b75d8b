import { date, integer, jsonb, text } from 'drizzle-orm/pg-core';
import { moment, table } from './namespace';

/** Only what an admin has saved. The keys and their defaults are in lib/settings/schema.ts. */
export const settings = table('setting', {
  key: text('key').primaryKey(),
  value: jsonb('value').notNull(),
});

/** The worker that inserts a day's row does that day's cleanup. */
export const cleanups = table('cleanup', {
  day: date('day').primaryKey(),
  importSets: integer('import_sets').notNull().default(0),
  histories: integer('histories').notNull().default(0),
  finishedAt: moment('finished_at'),
});

export type Cleanup = typeof cleanups.$inferSelect;
