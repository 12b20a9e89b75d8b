import { z } from 'zod';
import { timeZoneSchema } from '@/lib/maps/schema';
import { findSyntaxProblem } from '@/lib/scripts/sandbox/parse-script';
import { timingSchema } from './timing';

const WAIT_RULE = 'Give a number of minutes from 0 to 1,440.';

const script = z
  .string()
  .max(100_000, 'Keep it to 100,000 characters, or move the rest into a script include.')
  .superRefine((code, context) => {
    const problem = findSyntaxProblem(code);
    if (problem) context.addIssue(`Line ${problem.line}: ${problem.message}`);
  })
  .default('');

export const scheduleSchema = z
  .object({
    /** The data source's. */
    id: z.int(),
    timing: timingSchema,
    timeZone: timeZoneSchema.default('UTC'),
    parentId: z.int().nullable().default(null),
    order: z.int32('Give a whole number.').default(100),
    evenIfParentFails: z.boolean().default(false),
    feed: z.enum(['full', 'delta']).default('full'),
    waitMinutes: z.int(WAIT_RULE).min(0, WAIT_RULE).max(1440, WAIT_RULE).default(60),
    preScript: script,
    postScript: script,
  })
  .refine(({ timing, parentId }) => timing.kind !== 'parent' || parentId !== null, {
    path: ['parentId'],
    error: 'Choose the schedule that this one follows.',
  });

export type ScheduleSettings = z.output<typeof scheduleSchema>;
