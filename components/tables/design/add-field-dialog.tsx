'use client';

import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { addFieldAction } from '@/app/(console)/tables/actions';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Switch } from '@/components/ui/switch';
import { type FieldDesign, fieldDesignSchema, pointsAtTable } from '@/lib/targets/design/schema';
import { FormDialog, SaveForm } from '../form-dialog';
import { useProblems } from '../use-problems';
import type { TableOption } from '../wording';
import { ChoicesEditor } from './choices-editor';
import { asFieldName, asSent, BLANK_FIELD, ReferenceSelect, TypeSelect } from './field-controls';

interface AddFieldProps {
  table: string;
  tables: TableOption[];
}

export function AddFieldDialog(props: AddFieldProps): ReactNode {
  return (
    <FormDialog
      title="Add a field"
      description={`This adds a column to ${props.table} in PostgreSQL.`}
      trigger={
        <Button size="sm">
          <Plus /> Add a field
        </Button>
      }
      form={(close) => <AddFieldForm {...props} onSaved={close} />}
    />
  );
}

function AddFieldForm({ table, tables, onSaved }: AddFieldProps & { onSaved: () => void }): ReactNode {
  const [field, setField] = useState(BLANK_FIELD);
  const onChange = (change: Partial<FieldDesign>): void => setField({ ...field, ...change });
  const { check, problemAt } = useProblems(fieldDesignSchema, asSent(field));
  return (
    <SaveForm
      {...{ check, onSaved }}
      save={() => addFieldAction({ table, field: asSent(field) })}
      saveLabel="Add field"
      success="Field added."
    >
      <Field label="Name" error={problemAt('name')}>
        <Input
          spellCheck={false}
          className="font-mono text-xs"
          value={field.name}
          onChange={(event) => onChange({ name: asFieldName(event.target.value) })}
        />
      </Field>
      <Field label="Type">
        <TypeSelect {...{ field, onChange }} />
      </Field>
      {pointsAtTable(field) && (
        <Field label="Refers to">
          <ReferenceSelect {...{ field, onChange }} tables={tables.filter(({ name }) => name !== table)} />
        </Field>
      )}
      {field.type === 'choice' && (
        <ChoicesEditor
          choices={field.choices}
          onChange={(choices) => onChange({ choices })}
          problem={problemAt('choices')}
        />
      )}
      <Switch
        label="Mandatory"
        description="No record can be without it. The table must still be empty."
        checked={field.mandatory}
        onChange={(event) => onChange({ mandatory: event.target.checked })}
      />
      <Switch
        label="Unique"
        description="No two records can share a value, in any case."
        checked={field.unique}
        onChange={(event) => onChange({ unique: event.target.checked })}
      />
    </SaveForm>
  );
}
