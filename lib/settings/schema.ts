import { z } from 'zod';

const MAX_DAYS = 36_500;
const DAYS_RULE = 'Give a whole number of days, from 1 to 36,500.';
const days = z.int(DAYS_RULE).min(1, DAYS_RULE).max(MAX_DAYS, DAYS_RULE);

/** The settings of the whole install. */
export const settingsSchema = z.strictObject({
  /** How long staged rows and their files are kept. */
  importSetDays: days,
  /** How long a run's outcomes and changes are kept, and so how long it can be undone. */
  historyDays: days,
});

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = { importSetDays: 7, historyDays: 90 };
