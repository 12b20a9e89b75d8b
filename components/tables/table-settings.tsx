'use client';

import { Settings2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { updateTableAction } from '@/app/(console)/tables/actions';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Input, Select } from '@/components/ui/input';
import { tableSettingsSchema } from '@/lib/targets/design/schema';
import type { TargetTable } from '@/lib/targets/types';
import { FormDialog, SaveForm } from './form-dialog';
import { UnregisterButton } from './unregister-button';
import { useProblems } from './use-problems';

export function TableSettings({ table }: { table: TargetTable }): ReactNode {
  return (
    <>
      <UnregisterButton table={table.name} />
      <FormDialog
        title="Table settings"
        trigger={
          <Button>
            <Settings2 /> Settings
          </Button>
        }
        form={(close) => <SettingsForm table={table} onSaved={close} />}
      />
    </>
  );
}

function SettingsForm({ table, onSaved }: { table: TargetTable; onSaved: () => void }): ReactNode {
  const [settings, setSettings] = useState({ label: table.label, displayColumn: table.displayColumn });
  const { check, problemAt } = useProblems(tableSettingsSchema, settings);
  return (
    <SaveForm
      {...{ check, onSaved }}
      save={() => updateTableAction({ table: table.name, settings })}
      success="Settings saved."
    >
      <Field label="Label" error={problemAt('label')}>
        <Input value={settings.label} onChange={(event) => setSettings({ ...settings, label: event.target.value })} />
      </Field>
      <Field
        label="Display field"
        hint="Stands for a record wherever one is referred to. Maps also look references up by it, unless they name another field."
      >
        <Select
          value={settings.displayColumn}
          onChange={(event) => setSettings({ ...settings, displayColumn: event.target.value })}
        >
          {table.columns.map(({ name }) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
    </SaveForm>
  );
}
