'use client';

import { type ReactNode, useId, useState } from 'react';
import { saveScheduleAction } from '@/app/(console)/schedules/actions';
import { ScriptEditor } from '@/components/scripts/script-editor';
import { SCRIPT_KINDS } from '@/components/scripts/script-kinds';
import { FormDialog, SaveForm } from '@/components/tables/form-dialog';
import { useProblems } from '@/components/tables/use-problems';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Checkbox, Input, Select } from '@/components/ui/input';
import type { NamedSchedule } from '@/lib/schedules/schedules';
import { type ScheduleSettings, scheduleSchema } from '@/lib/schedules/schema';
import type { Timing } from '@/lib/schedules/timing';
import { NextRuns } from './next-runs';
import { TIMINGS, TimingFields } from './timing-fields';

interface Props {
  /** The data source's. */
  id: number;
  schedules: NamedSchedule[];
}

export function ScheduleDialog(props: Props): ReactNode {
  const title = props.schedules.some(({ id }) => id === props.id) ? 'Edit schedule' : 'Add schedule';
  return (
    <FormDialog
      wide
      title={title}
      description="Each time, it loads what is waiting, oldest first, and runs the source’s active maps."
      trigger={<Button size="sm">{title}</Button>}
      form={(close) => <ScheduleForm {...props} onSaved={close} />}
    />
  );
}

function ScheduleForm({ id, schedules, onSaved }: Props & { onSaved: () => void }): ReactNode {
  const [form, setForm] = useState(
    (): ScheduleSettings =>
      schedules.find((one) => one.id === id) ??
      scheduleSchema.parse({
        id,
        timing: TIMINGS.daily.first,
        timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      }),
  );
  const change = (changes: Partial<ScheduleSettings>) => setForm((old) => ({ ...old, ...changes }));
  const { check, problemAt } = useProblems(scheduleSchema, form);
  const zones = useId();
  const isChild = form.timing.kind === 'parent';
  const { timing, timeZone } = form;
  const previewed = scheduleSchema.safeParse({ id, timing, timeZone }).data;
  const number = (key: 'order' | 'waitMinutes') => (
    <Input type="number" defaultValue={form[key]} onChange={({ target }) => change({ [key]: target.valueAsNumber })} />
  );
  return (
    <SaveForm check={check} save={() => saveScheduleAction(form)} success="The schedule was saved." onSaved={onSaved}>
      <div className="grid gap-4 sm:grid-cols-3">
        <Field label="Runs">
          <Select
            value={timing.kind}
            onChange={({ target }) => change({ timing: TIMINGS[target.value as Timing['kind']].first })}
          >
            {Object.entries(TIMINGS).map(([kind, { label }]) => (
              <option key={kind} value={kind}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
        <TimingFields timing={timing} onChange={(next) => change({ timing: next })} problemAt={problemAt} />
        {isChild ? (
          <>
            <Field label="Parent" error={problemAt('parentId')}>
              <Select
                value={form.parentId ?? ''}
                onChange={({ target }) => change({ parentId: Number(target.value) || null })}
              >
                <option value="">Choose a schedule</option>
                {schedules
                  .filter((other) => other.id !== id)
                  .map((other) => (
                    <option key={other.id} value={other.id}>
                      {other.name}
                    </option>
                  ))}
              </Select>
            </Field>
            <Field label="Order" hint="Its children run lowest first." error={problemAt('order')}>
              {number('order')}
            </Field>
          </>
        ) : (
          <Field label="Time zone" error={problemAt('timeZone')}>
            <Input list={zones} value={timeZone} onChange={({ target }) => change({ timeZone: target.value })} />
          </Field>
        )}
      </div>
      <datalist id={zones}>
        {Intl.supportedValuesOf('timeZone').map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
      {isChild ? (
        <Checkbox
          label="Run even if the parent fails or is held"
          checked={form.evenIfParentFails}
          onChange={({ target }) => change({ evenIfParentFails: target.checked })}
        />
      ) : (
        <div className="flex min-h-5 items-baseline gap-3 text-muted text-xs">
          <span className="shrink-0">Next runs</span>
          {previewed ? <NextRuns schedule={previewed} count={5} /> : 'None, until the time and the zone are valid.'}
        </div>
      )}
      <div className="grid gap-4 border-t pt-4 sm:grid-cols-2">
        <Field
          label="Each load holds"
          hint={
            form.feed === 'full'
              ? 'A map may deactivate the records that it lacks.'
              : 'No record is ever marked as missing.'
          }
        >
          <Select
            value={form.feed}
            onChange={({ target }) => change({ feed: target.value as ScheduleSettings['feed'] })}
          >
            <option value="full">Every record (a full feed)</option>
            <option value="delta">Only what changed (a delta)</option>
          </Select>
        </Field>
        <Field
          label="Minutes to wait for a late file"
          hint="Owners are told at once. After this, it is missing."
          error={problemAt('waitMinutes')}
        >
          {number('waitMinutes')}
        </Field>
      </div>
      {(['pre', 'post'] as const).map((kind) => (
        <ScriptField
          key={kind}
          kind={kind}
          value={form[`${kind}Script`]}
          onChange={(code) => change({ [`${kind}Script`]: code })}
        />
      ))}
    </SaveForm>
  );
}

function ScriptField({
  kind,
  ...editor
}: {
  kind: 'pre' | 'post';
  value: string;
  onChange: (code: string) => void;
}): ReactNode {
  const [isOpenAtFirst] = useState(editor.value !== '');
  const { label, runs } = SCRIPT_KINDS[kind];
  return (
    <details open={isOpenAtFirst}>
      <summary className="cursor-pointer font-medium text-xs">{label}</summary>
      <p className="my-1.5 text-muted text-xs">{runs} It can read records, but not write them.</p>
      <ScriptEditor {...editor} label={label} subject={{ kind }} lines={3} />
    </details>
  );
}
