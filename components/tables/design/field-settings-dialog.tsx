'use client';

import { Settings2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { updateFieldAction } from '@/app/(console)/tables/actions';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/input';
import { Switch } from '@/components/ui/switch';
import { type FieldSettings, fieldSettingsSchema } from '@/lib/targets/design/schema';
import type { TargetColumn } from '@/lib/targets/types';
import { FormDialog, SaveForm } from '../form-dialog';
import { useProblems } from '../use-problems';
import type { TableOption } from '../wording';
import { ChoicesEditor } from './choices-editor';
import { TableOptions } from './field-controls';

interface FieldSettingsProps {
  table: string;
  column: TargetColumn;
  tables: TableOption[];
}

export function FieldSettingsDialog(props: FieldSettingsProps): ReactNode {
  const title = `Settings of ${props.column.name}`;
  return (
    <FormDialog
      title={title}
      description="Kept by Rowgate. The column and its values are not changed."
      trigger={
        <Button variant="ghost" size="icon" aria-label={title}>
          <Settings2 />
        </Button>
      }
      form={(close) => <SettingsForm {...props} onSaved={close} />}
    />
  );
}

function SettingsForm({ table, column, tables, onSaved }: FieldSettingsProps & { onSaved: () => void }): ReactNode {
  const isArray = column.type.kind === 'array';
  // Choices are sent only once they are edited, so that those a run has just made are kept.
  const [settings, setSettings] = useState<FieldSettings>({
    mandatory: column.mandatory && !column.notNull,
    protected: column.protected,
    listOf: (isArray && column.reference?.table) || null,
  });
  const change = (changed: Partial<FieldSettings>): void => setSettings({ ...settings, ...changed });
  const { check, problemAt } = useProblems(fieldSettingsSchema, settings);
  return (
    <SaveForm
      {...{ check, onSaved }}
      save={() => updateFieldAction({ table, field: column.name, settings })}
      success="Field settings saved."
    >
      <Switch
        label="Mandatory"
        description={
          column.notNull
            ? 'PostgreSQL already requires a value.'
            : 'Required in the console, and by maps that enforce mandatory fields.'
        }
        disabled={column.notNull}
        checked={column.notNull || settings.mandatory}
        onChange={(event) => change({ mandatory: event.target.checked })}
      />
      <Switch
        label="Protected"
        description="No map or script may write it. Admins can still edit it here."
        checked={settings.protected}
        onChange={(event) => change({ protected: event.target.checked })}
      />
      {column.type.kind === 'text' && !column.reference && (
        <div className="flex flex-col gap-2 border-t pt-4">
          <div>
            <p className="font-medium">Choices</p>
            <p className="text-muted text-xs">With choices, a new value must match one, by its value or its label.</p>
          </div>
          <ChoicesEditor
            choices={settings.choices ?? column.choices?.values ?? []}
            onChange={(choices) => change({ choices })}
            problem={problemAt('choices')}
          />
        </div>
      )}
      {isArray && (
        <Field label="List of references to" hint="Maps then look up each item, and store the records’ primary keys.">
          <Select value={settings.listOf ?? ''} onChange={(event) => change({ listOf: event.target.value || null })}>
            <option value="">Nothing: plain values</option>
            <TableOptions tables={tables.filter(({ registered }) => registered)} />
          </Select>
        </Field>
      )}
    </SaveForm>
  );
}
