'use client';

import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Switch } from '@/components/ui/switch';
import type { FieldMap } from '@/lib/maps/schema';
import { useEditorScope } from '../editor/editor-context';
import type { SettingsProps } from './field-settings';
import { OptionSelect } from './option-select';

/** How a reference or a choice is found, and what happens when it is not. */
export function LookupSettings({ field, column, onChange }: SettingsProps): ReactNode {
  const { catalog, table } = useEditorScope();
  const referenced = column.reference && catalog[column.reference.table];
  if (!referenced && !column.choices) return null;
  const isEnum = !referenced && column.choices?.listId === null;
  const thing = referenced ? `${referenced.name} record` : 'choice';
  const consequences = {
    reject: `A value that matches no ${thing} skips the whole row, for a person to review.`,
    ignore: `A value that matches no ${thing} is left out, and the rest of the row is written.`,
    create: `A value that matches no ${thing} makes a new one. So does every typing mistake.`,
  };
  return (
    <>
      {referenced && (
        <Field label="Referenced field" hint={`The field of ${referenced.name} in which to look for the cell’s value.`}>
          <OptionSelect
            value={field.referenceField ?? ''}
            onChange={(name) => onChange({ referenceField: name || undefined })}
            options={[
              { value: '', label: `Display field (${referenced.displayColumn})` },
              ...referenced.columns.map(({ name }) => ({ value: name, label: name })),
            ]}
          />
        </Field>
      )}
      <Field label="Choice action" hint={consequences[field.choiceAction]}>
        <OptionSelect
          value={field.choiceAction}
          onChange={(action) => onChange({ choiceAction: action as FieldMap['choiceAction'] })}
          options={[
            { value: 'reject', label: 'Reject the row' },
            { value: 'ignore', label: 'Ignore the value' },
            {
              value: 'create',
              label: isEnum ? 'Create it (not for a PostgreSQL enum)' : 'Create it',
              disabled: isEnum,
            },
          ]}
        />
      </Field>
      {(field.hierarchy || (referenced?.name === table.name && column.type.kind !== 'array')) && (
        <Switch
          label="Hierarchy"
          description="The links form a tree, as managers do. One that would close a loop is left empty and flagged."
          checked={field.hierarchy}
          onChange={({ target }) => onChange({ hierarchy: target.checked })}
        />
      )}
    </>
  );
}
