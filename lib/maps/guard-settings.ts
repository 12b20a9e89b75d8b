import { z } from 'zod';

const on = z.boolean().default(true);
const count = (usual: number) => z.int('Give a whole number.').min(0, 'Give 0 or more.').default(usual);
const percent = (usual: number) =>
  z.number('Give a percentage.').min(0, 'Give 0 to 100.').max(100, 'Give 0 to 100.').default(usual);

/** When each guard holds a run. A guard with two limits holds it once both are passed. */
export const guardSettingsSchema = z.strictObject({
  /** More inserts than `rows`, and than `percent` of the records that the table had. */
  inserts: z.strictObject({ on, rows: count(25), percent: percent(10) }).prefault({}),
  multiple_matches: z.strictObject({ on }).prefault({}),
  /** More missing records than `records`, and than `percent` of the map's records. */
  missing: z.strictObject({ on, records: count(10), percent: percent(10) }).prefault({}),
  /** Fewer rows than `percent` of the last committed run's, if that had at least `rows`. */
  row_count: z.strictObject({ on, rows: count(20), percent: percent(50) }).prefault({}),
  /** More skipped and error rows than `rows`, and than `percent` of all rows. */
  failures: z.strictObject({ on, rows: count(25), percent: percent(20) }).prefault({}),
  repeat: z.strictObject({ on }).prefault({}),
});

export type GuardSettings = z.output<typeof guardSettingsSchema>;

/** Makes a map a full feed: what to set on the records that it stops naming. */
export const missingSchema = z.strictObject({
  set: z.record(z.string(), z.string()).refine((set) => Object.keys(set).length > 0, 'Choose a field to set.'),
  /** Holds every run that would mark a record, however few. */
  requireApproval: z.boolean().default(false),
});
