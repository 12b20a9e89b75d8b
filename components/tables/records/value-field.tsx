import { type ReactElement, type ReactNode, useState } from 'react';
import { Field } from '@/components/ui/field';
import { Input, Select, Textarea } from '@/components/ui/input';
import type { Link } from '@/lib/targets/browse/records';
import type { TargetColumn } from '@/lib/targets/types';
import { printArrayText } from '@/lib/targets/values/list-text';
import { BOOLEAN_CHOICES } from '../condition-wording';
import { VALUE_EXAMPLES } from '../wording';
import { ReferencePicker } from './reference-picker';

interface ValueFieldProps {
  table: string;
  column: TargetColumn;
  isNew: boolean;
  text: string;
  /** What a reference pointed at when the form opened. */
  links: Link[];
  error: string;
  onChange: (text: string) => void;
}

/** The control that suits a column. */
export function ValueField({ table, column, isNew, text, links, error, onChange }: ValueFieldProps): ReactNode {
  const { name, type, reference } = column;
  const [isLong] = useState(type.kind === 'json' || (!reference && (text.length > 80 || text.includes('\n'))));
  const hasDefault = isNew && column.defaultSql !== null;
  const required = column.mandatory && !hasDefault;
  const choices = type.kind === 'boolean' ? BOOLEAN_CHOICES : column.choices?.values;
  const plain = {
    value: text,
    'aria-required': required,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };

  function control(): ReactElement {
    if (reference) {
      const many = type.kind === 'array';
      const toText = (keys: string[]): string => (many ? printArrayText(keys) : (keys[0] ?? ''));
      return (
        <ReferencePicker
          {...{ table, many }}
          field={name}
          initial={links}
          onChange={(keys) => onChange(toText(keys))}
        />
      );
    }
    if (!choices) {
      return isLong ? <Textarea {...plain} rows={5} /> : <Input {...plain} placeholder={VALUE_EXAMPLES[type.kind]} />;
    }
    return (
      <Select {...plain}>
        <option value="">{hasDefault ? 'Default' : 'None'}</option>
        {text !== '' && !choices.some(({ value }) => value === text) && <option value={text}>{text}</option>}
        {choices.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
    );
  }

  const hints = [
    type.kind === 'datetime' && type.zoned && 'In UTC, unless you add an offset.',
    hasDefault && !choices && 'Leave it empty for the default.',
  ];
  const label = (
    <>
      {name}
      {required && <span className="ml-1.5 font-normal text-muted">mandatory</span>}
    </>
  );
  return (
    <Field
      {...{ label, error }}
      hint={hints.filter(Boolean).join(' ')}
      className={isLong ? 'sm:col-span-2' : undefined}
    >
      {control()}
    </Field>
  );
}
