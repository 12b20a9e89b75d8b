'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { findSource } from '@/lib/maps/map-fields';
import type { FieldMap } from '@/lib/maps/schema';
import type { ColumnFormat } from '@/lib/targets/values/types';
import { useEditorScope } from '../editor/editor-context';
import type { SettingsProps } from './field-settings';
import { OptionSelect } from './option-select';

type FormatProps = SettingsProps & { shownFormat: ColumnFormat | undefined };

const SAVED_WITH_MAP = 'It is saved with the map, so that later files are read the same way.';

export function FormatSettings(props: FormatProps): ReactNode {
  const { field, column } = props;
  const kind = column.reference ? undefined : (column.type.kind === 'array' ? column.type.element : column.type).kind;
  const isDate = kind === 'date' || kind === 'datetime' || kind === 'time';
  const isNumber = kind === 'integer' || kind === 'decimal' || kind === 'float';
  return (
    <>
      {(isDate || field.dateFormat) && <DateFormat {...props} />}
      {(isNumber || field.decimalSeparator) && <NumberFormat {...props} />}
    </>
  );
}

/** The two orders of day and month, spelt like the first sample that could be either. */
function ordersFor(samples: string[]): { label: string; pattern: string }[] {
  const match = samples.map((text) => /^\d\d?([-/.])\d\d?\1(\d{4}|\d\d)\b/.exec(text)).find(Boolean);
  if (!match) return [];
  const year = 'y'.repeat(match[2].length);
  return [
    { label: 'Day first', pattern: ['dd', 'MM', year].join(match[1]) },
    { label: 'Month first', pattern: ['MM', 'dd', year].join(match[1]) },
  ];
}

function DateFormat({ field, onChange, shownFormat }: FormatProps): ReactNode {
  const orders = ordersFor(findSource(useEditorScope().columns, field.source)?.samples ?? []);
  const hint =
    !field.dateFormat && shownFormat?.dateFormat
      ? `The column’s own values settle this format. ${SAVED_WITH_MAP}`
      : 'A pattern such as dd/MM/yyyy HH:mm. ISO dates and month names are always read.';
  return (
    <div className="flex flex-col gap-2">
      <Field label="Date format" hint={hint}>
        <Input
          spellCheck={false}
          placeholder={shownFormat?.dateFormat ?? 'Let the column decide'}
          value={field.dateFormat ?? ''}
          onChange={({ target }) => onChange({ dateFormat: target.value || undefined })}
        />
      </Field>
      {orders.length > 0 && (
        <div className="flex gap-2">
          {orders.map(({ label, pattern }) => (
            <Button key={label} size="sm" onClick={() => onChange({ dateFormat: pattern })}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function NumberFormat({ field, onChange, shownFormat }: FormatProps): ReactNode {
  const shown = field.decimalSeparator ? undefined : shownFormat?.decimalSeparator;
  return (
    <Field
      label="Number format"
      hint={
        shown
          ? `The column’s own values settle this format. ${SAVED_WITH_MAP}`
          : 'It decides whether 1.200 is a little over one, or over a thousand.'
      }
    >
      <OptionSelect
        value={field.decimalSeparator ?? shown ?? ''}
        onChange={(mark) => onChange({ decimalSeparator: (mark || undefined) as FieldMap['decimalSeparator'] })}
        options={[
          { value: '', label: 'Let the column decide' },
          { value: '.', label: 'Decimal point: 1,234.50' },
          { value: ',', label: 'Decimal comma: 1.234,50' },
        ]}
      />
    </Field>
  );
}
