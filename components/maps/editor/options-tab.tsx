'use client';

import { type ReactNode, useId } from 'react';
import { useFormContext } from 'react-hook-form';
import { Field } from '@/components/ui/field';
import { Input, Select } from '@/components/ui/input';
import { Panel } from '@/components/ui/panel';
import { Switch } from '@/components/ui/switch';
import type { MapDefinition } from '@/lib/maps/schema';
import type { Catalog } from '@/lib/targets/types';
import type { MapProblem } from '@/lib/transform/check-map';
import { OptionSelect } from '../fields/option-select';
import { useDefinition, useMapForm } from './map-form';
import { messagesAt } from './problems';

interface OptionsTabProps {
  catalog: Catalog;
  problems: MapProblem[];
  readOnly: boolean;
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Panel title={title} className="@container">
      <div className="grid @lg:grid-cols-2 gap-x-6 gap-y-4">{children}</div>
    </Panel>
  );
}

export function OptionsTab({ catalog, problems, readOnly }: OptionsTabProps): ReactNode {
  const { register } = useFormContext<MapDefinition>();
  const { target } = useDefinition();
  const { patch } = useMapForm();
  const zonesId = useId();
  const errorAt = (path: keyof MapDefinition) => messagesAt(problems, path)[0];
  const tables = Object.values(catalog).filter(({ registrationId }) => registrationId !== null);
  return (
    <fieldset disabled={readOnly} className="flex min-w-0 flex-col gap-4">
      <Group title="Map">
        <Field label="Name" hint="The command line finds a map by its name." error={errorAt('name')}>
          <Input {...register('name')} />
        </Field>
        <Field label="Target table" hint="The table that the rows are written to." error={errorAt('target')}>
          <OptionSelect
            value={target}
            onChange={(name) => patch({ target: name })}
            options={tables.map(({ name }) => ({ value: name, label: name }))}
          />
        </Field>
      </Group>
      <Group title="Keys">
        <Switch
          label="Insert rows with a blank key"
          description="Such a row makes a new record at every run. Off, it is skipped for a person to review."
          {...register('insertOnEmptyKey')}
        />
        <Field
          label="When a key matches several records"
          hint="Updating one of several holds the run until it is approved."
        >
          <Select {...register('multipleMatches')}>
            <option value="first">Update the oldest</option>
            <option value="skip">Skip the row</option>
          </Select>
        </Field>
      </Group>
      <Group title="Values">
        <Switch
          label="Copy empty fields"
          description="A blank cell clears its field. Off, the field keeps its value. Each field map can say otherwise."
          {...register('copyEmptyFields')}
        />
        <Field
          label="Text that clears a field"
          hint="A cell with exactly this text, such as NULL, empties its field."
          error={errorAt('nullValue')}
        >
          <Input placeholder="None" {...register('nullValue', { setValueAs: (text) => text || null })} />
        </Field>
        <Field label="Time zone" hint="For the times in the file that name no offset." error={errorAt('timeZone')}>
          <Input list={zonesId} spellCheck={false} {...register('timeZone')} />
        </Field>
        <datalist id={zonesId}>
          {['UTC', ...Intl.supportedValuesOf('timeZone')].map((zone) => (
            <option key={zone} value={zone} />
          ))}
        </datalist>
      </Group>
      <Group title="Rules of the target table">
        <Switch
          label="Run business rules"
          description="The table’s before and after rules run for each record that is written."
          {...register('runBusinessRules')}
        />
        <Field label="Enforce mandatory fields" hint="A row that leaves one empty is an error. NOT NULL always holds.">
          <Select {...register('enforceMandatory')}>
            <option value="no">No</option>
            <option value="mapped">Only mapped fields</option>
            <option value="all">All fields</option>
          </Select>
        </Field>
      </Group>
    </fieldset>
  );
}
