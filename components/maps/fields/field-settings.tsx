'use client';

import type { ReactNode } from 'react';
import { Switch } from '@/components/ui/switch';
import type { FieldMap } from '@/lib/maps/schema';
import type { TargetColumn } from '@/lib/targets/types';
import type { ColumnFormat } from '@/lib/targets/values/types';
import { useEditorScope } from '../editor/editor-context';
import { FieldScript } from './field-script';
import { FormatSettings } from './format-settings';
import { LookupSettings } from './lookup-settings';
import { ValueMapping } from './value-mapping';

export interface SettingsProps {
  field: FieldMap;
  column: TargetColumn;
  onChange: (patch: Partial<FieldMap>) => void;
}

interface FieldSettingsProps extends Omit<SettingsProps, 'column'> {
  index: number;
  column: TargetColumn | undefined;
  shownFormat: ColumnFormat | undefined;
  mapCopiesEmpty: boolean;
}

export function FieldSettings({
  index,
  field,
  column,
  onChange,
  shownFormat,
  mapCopiesEmpty,
}: FieldSettingsProps): ReactNode {
  const { readOnly } = useEditorScope();
  const copiesEmpty = field.copyEmpty ?? mapCopiesEmpty;
  return (
    <fieldset disabled={readOnly} className="grid min-w-0 @lg:grid-cols-2 gap-x-6 gap-y-4 px-3.5 pt-1 pb-4">
      {field.script !== undefined && (
        <div className="col-span-full">
          <FieldScript index={index} value={field.script} onChange={(script) => onChange({ script })} />
        </div>
      )}
      <Switch
        label="Coalesce"
        description="Find the record by this field. A match is updated; a row with no match is inserted."
        checked={field.coalesce}
        onChange={({ target }) => onChange({ coalesce: target.checked })}
      />
      <Switch
        label="Copy empty"
        description={`A blank cell clears the field. Off, the field keeps its value.${mapCopiesEmpty ? ' The map turns this on for every field.' : ''}`}
        checked={copiesEmpty}
        onChange={({ target }) =>
          onChange({ copyEmpty: target.checked === mapCopiesEmpty ? undefined : target.checked })
        }
      />
      <Switch
        label="Case-sensitive"
        description="As a key, abc and ABC are different records. Off, they are the same."
        checked={field.caseSensitive}
        onChange={({ target }) => onChange({ caseSensitive: target.checked })}
      />
      <Switch
        label="Coalesce on empty"
        description="A blank key matches any record whose field is empty, and overwrites it. Off, a blank key matches nothing."
        checked={field.coalesceEmpty}
        disabled={!field.coalesce}
        onChange={({ target }) => onChange({ coalesceEmpty: target.checked })}
      />
      {column && (
        <>
          <LookupSettings {...{ field, column, onChange }} />
          <FormatSettings {...{ field, column, onChange, shownFormat }} />
          <ValueMapping {...{ field, column, onChange }} />
        </>
      )}
    </fieldset>
  );
}
