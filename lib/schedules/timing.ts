import { Cron } from 'croner';
import { z } from 'zod';

export const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
/** Each divides an hour or a day, so the gaps are all equal. */
export const INTERVALS = [5, 10, 15, 30, 60, 120, 180, 240, 360, 720];

const time = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Give a time, such as 02:30.');

function cronProblem(expression: string): string | undefined {
  // A colon would have it read as one date.
  if (expression.split(/\s+/).length !== 5 || expression.includes(':'))
    return 'Give five fields: minute, hour, day, month and weekday, such as 30 2 * * 1-5.';
  try {
    return new Cron(expression, { timezone: 'UTC' }).nextRun() ? undefined : 'That day never comes.';
  } catch (error) {
    return (error as Error).message.replace(/^CronPattern: /, 'This is not cron: ');
  }
}

export const timingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('daily'), time }),
  z.object({ kind: z.literal('weekly'), time, weekdays: z.array(z.int().min(0).max(6)).min(1, 'Choose a day.') }),
  z.object({ kind: z.literal('monthly'), time, day: z.union([z.int().min(1).max(28), z.literal('last')]) }),
  z.object({ kind: z.literal('interval'), minutes: z.literal(INTERVALS) }),
  z.object({
    kind: z.literal('cron'),
    expression: z
      .string()
      .trim()
      .max(200)
      .superRefine((expression, context) => {
        const problem = cronProblem(expression);
        if (problem) context.addIssue(problem);
      }),
  }),
  z.object({ kind: z.literal('parent') }),
]);

export type Timing = z.output<typeof timingSchema>;

function toCron(timing: Exclude<Timing, { kind: 'parent' }>): string {
  if (timing.kind === 'cron') return timing.expression;
  if (timing.kind === 'interval')
    return timing.minutes < 60 ? `*/${timing.minutes} * * * *` : `0 */${timing.minutes / 60} * * *`;
  const [hour, minute] = timing.time.split(':').map(Number);
  if (timing.kind === 'weekly') return `${minute} ${hour} * * ${timing.weekdays.join()}`;
  if (timing.kind === 'monthly') return `${minute} ${hour} ${timing.day === 'last' ? 'L' : timing.day} * *`;
  return `${minute} ${hour} * * *`;
}

/** None for a child, which has no times of its own. */
export function nextRuns(
  { timing, timeZone }: { timing: Timing; timeZone: string },
  after: Date,
  count: number,
): Date[] {
  return timing.kind === 'parent' ? [] : new Cron(toCron(timing), { timezone: timeZone }).nextRuns(count, after);
}

export function describeInterval(minutes: number): string {
  if (minutes === 60) return 'Every hour';
  return minutes < 60 ? `Every ${minutes} minutes` : `Every ${minutes / 60} hours`;
}

export function describeTiming(timing: Timing, parentName: string | null): string {
  switch (timing.kind) {
    case 'parent':
      return `After ${parentName}`;
    case 'cron':
      return `Cron ${timing.expression}`;
    case 'interval':
      return describeInterval(timing.minutes);
    case 'daily':
      return `Every day at ${timing.time}`;
    case 'weekly': {
      const days = WEEKDAYS.filter((_, day) => timing.weekdays.includes(day)).map((name) => name.slice(0, 3));
      return `${days.join(', ')} at ${timing.time}`;
    }
    case 'monthly':
      return `${timing.day === 'last' ? 'The last day' : `Day ${timing.day}`} of each month at ${timing.time}`;
  }
}
