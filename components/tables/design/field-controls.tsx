import type { ComponentProps, ReactNode } from 'react';
import { Select } from '@/components/ui/input';
import { FIELD_TYPES, type FieldDesign, type FieldType } from '@/lib/targets/design/schema';
import type { TableOption } from '../wording';

export const BLANK_FIELD: FieldDesign = {
  name: '',
  type: 'text',
  mandatory: false,
  unique: false,
  choices: [],
  references: null,
};

/** The form keeps choices while another type is tried, but they are not sent. */
export function asSent<Field extends FieldDesign>(field: Field): Field {
  return field.type === 'choice' ? field : { ...field, choices: [] };
}

export function asFieldName(typed: string): string {
  return typed.toLowerCase().replace(/[\s-]/g, '_');
}

type ControlProps = Omit<ComponentProps<'select'>, 'onChange'> & {
  field: FieldDesign;
  onChange: (change: Partial<FieldDesign>) => void;
};

export function TypeSelect({ field, onChange, ...props }: ControlProps): ReactNode {
  return (
    <Select {...props} value={field.type} onChange={(event) => onChange({ type: event.target.value as FieldType })}>
      {Object.entries(FIELD_TYPES).map(([type, label]) => (
        <option key={type} value={type}>
          {label}
        </option>
      ))}
    </Select>
  );
}

export function ReferenceSelect({
  field,
  tables,
  onChange,
  ...props
}: ControlProps & { tables: TableOption[] }): ReactNode {
  return (
    <Select
      {...props}
      value={field.references ?? ''}
      onChange={(event) => onChange({ references: event.target.value || null })}
    >
      <option value="">This table</option>
      <TableOptions tables={tables.filter(({ registered }) => registered || field.type !== 'list')} />
    </Select>
  );
}

export function TableOptions({ tables }: { tables: TableOption[] }): ReactNode {
  return tables.map(({ name, label }) => (
    <option key={name} value={name}>
      {label} ({name})
    </option>
  ));
}
