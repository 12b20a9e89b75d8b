import type { ReactNode } from 'react';
import type { ProblemAt } from '@/components/tables/use-problems';
import { Field } from '@/components/ui/field';
import { Checkbox, Input, Select } from '@/components/ui/input';
import { describeInterval, INTERVALS, type Timing, WEEKDAYS } from '@/lib/schedules/timing';

const time = '02:00';

export const TIMINGS: Record<Timing['kind'], { label: string; first: Timing }> = {
  daily: { label: 'Every day', first: { kind: 'daily', time } },
  weekly: { label: 'On days of the week', first: { kind: 'weekly', time, weekdays: [1, 2, 3, 4, 5] } },
  monthly: { label: 'Every month', first: { kind: 'monthly', time, day: 1 } },
  interval: { label: 'Through the day', first: { kind: 'interval', minutes: 60 } },
  cron: { label: 'By cron', first: { kind: 'cron', expression: '0 2 * * *' } },
  parent: { label: 'After another schedule', first: { kind: 'parent' } },
};

const DAYS_OF_MONTH = Array.from({ length: 28 }, (_, index) => index + 1);

interface Props {
  timing: Timing;
  onChange: (timing: Timing) => void;
  problemAt: ProblemAt;
}

/** The fields that one kind of timing needs, as cells of the form's grid. */
export function TimingFields({ timing, onChange, problemAt }: Props): ReactNode {
  return (
    <>
      {timing.kind === 'interval' && (
        <Field label="How often">
          <Select
            value={timing.minutes}
            onChange={({ target }) => onChange({ ...timing, minutes: Number(target.value) })}
          >
            {INTERVALS.map((minutes) => (
              <option key={minutes} value={minutes}>
                {describeInterval(minutes)}
              </option>
            ))}
          </Select>
        </Field>
      )}
      {timing.kind === 'cron' && (
        <Field label="Cron expression" hint="Minute, hour, day, month, weekday." error={problemAt('timing.expression')}>
          <Input
            className="font-mono"
            value={timing.expression}
            onChange={({ target }) => onChange({ ...timing, expression: target.value })}
          />
        </Field>
      )}
      {'time' in timing && (
        <Field label="At" error={problemAt('timing.time')}>
          <Input
            type="time"
            value={timing.time}
            onChange={({ target }) => onChange({ ...timing, time: target.value })}
          />
        </Field>
      )}
      {timing.kind === 'monthly' && (
        <Field label="Day of the month">
          <Select
            value={timing.day}
            onChange={({ target }) => onChange({ ...timing, day: Number(target.value) || 'last' })}
          >
            {DAYS_OF_MONTH.map((day) => (
              <option key={day}>{day}</option>
            ))}
            <option value="last">The last</option>
          </Select>
        </Field>
      )}
      {timing.kind === 'weekly' && (
        <fieldset aria-label="Days of the week" className="order-last col-span-full flex flex-wrap gap-x-4 gap-y-2">
          {WEEKDAYS.map((name, day) => (
            <Checkbox
              key={name}
              label={name}
              checked={timing.weekdays.includes(day)}
              onChange={({ target }) => {
                const others = timing.weekdays.filter((other) => other !== day);
                onChange({ ...timing, weekdays: target.checked ? [...others, day] : others });
              }}
            />
          ))}
          <p role="alert" className="text-danger text-xs">
            {problemAt('timing.weekdays')}
          </p>
        </fieldset>
      )}
    </>
  );
}
