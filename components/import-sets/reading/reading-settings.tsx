import type { ReactNode } from 'react';
import { ScriptEditor } from '@/components/scripts/script-editor';
import { SCRIPT_KINDS } from '@/components/scripts/script-kinds';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Switch } from '@/components/ui/switch';
import {
  DELIMITER_LABELS,
  ENCODING_LABELS,
  FORMAT_LABELS,
  type Format,
  type ReadOptions,
} from '@/lib/formats/read-options';
import type { Reading } from '@/lib/formats/types';
import { ChoiceField } from './choice-field';

const GRID = ['headerRow', 'footerRows'] as const;
const TREE = ['encoding', 'rowPath', 'expand'] as const;
const SETTINGS_BY_FORMAT: Record<Format, (keyof ReadOptions)[]> = {
  delimited: ['encoding', 'delimiter', ...GRID],
  xlsx: ['sheet', ...GRID],
  xls: ['sheet', ...GRID],
  xml: [...TREE],
  json: [...TREE],
  jsonl: ['encoding', 'expand'],
  script: ['encoding', 'script'],
};

const EXAMPLE_SCRIPT = `result.addRow({
  id: line.substring(0, 6).trim(),
  name: line.substring(6).trim(),
});`;

interface ReadingSettingsProps {
  options: ReadOptions;
  reading: Reading | null;
  onChange: (options: ReadOptions) => void;
}

export function ReadingSettings({ options, reading, onChange }: ReadingSettingsProps): ReactNode {
  const format = options.format ?? reading?.format;
  // While the format is unknown, any setting but a script may be the one that opens the file.
  const shows = (key: keyof ReadOptions) =>
    key in options || (format ? SETTINGS_BY_FORMAT[format].includes(key) : key !== 'script');
  const change = (changes: ReadOptions) =>
    onChange(Object.fromEntries(Object.entries({ ...options, ...changes }).filter(([, value]) => value !== undefined)));
  const choice = (key: 'entry' | 'encoding' | 'delimiter' | 'sheet' | 'rowPath') => ({
    value: options[key]?.toString(),
    used: reading?.[key],
    onChange: (value?: string) => change({ [key]: value }),
  });
  const count = (key: (typeof GRID)[number]) => ({
    type: 'number',
    min: 0,
    value: options[key] ?? '',
    onChange: ({ target }: { target: HTMLInputElement }) =>
      change({ [key]: target.value ? Math.max(0, Math.trunc(target.valueAsNumber)) : undefined }),
  });
  return (
    <div className="flex flex-col gap-3">
      {(options.entry || (reading?.entries?.length ?? 0) > 1) && (
        <ChoiceField
          label="File in the archive"
          hint="Only this entry is read."
          choices={asChoices(reading?.entries)}
          {...choice('entry')}
        />
      )}
      <ChoiceField
        label="Format"
        choices={Object.entries(FORMAT_LABELS)}
        value={options.format}
        used={reading?.format}
        onChange={(value) =>
          change({ format: value as Format | undefined, script: value === 'script' ? EXAMPLE_SCRIPT : undefined })
        }
      />
      {shows('encoding') && (
        <ChoiceField
          label="Encoding"
          choices={Object.entries(ENCODING_LABELS)}
          otherLabel="Name of the encoding"
          {...choice('encoding')}
        />
      )}
      {shows('delimiter') && (
        <ChoiceField
          label="Separator"
          choices={Object.entries(DELIMITER_LABELS).reverse()}
          otherLabel="Separating characters"
          {...choice('delimiter')}
        />
      )}
      {shows('sheet') && <ChoiceField label="Sheet" choices={asChoices(reading?.sheets)} {...choice('sheet')} />}
      {shows('headerRow') && (
        <Field label="Header row" hint="Lines above it are passed over. Use 0 if there is no header.">
          <Input
            placeholder={reading?.headerRow === undefined ? 'Automatic' : `Automatic: ${reading.headerRow}`}
            {...count('headerRow')}
          />
        </Field>
      )}
      {shows('footerRows') && (
        <Field label="Footer rows" hint="Rows at the end that are not data, such as totals.">
          <Input placeholder="Automatic" {...count('footerRows')} />
        </Field>
      )}
      {shows('rowPath') && (
        <ChoiceField
          label="Row path"
          hint={format === 'json' ? 'As in ServiceNow, a list is named twice: /result/users/users.' : undefined}
          choices={asChoices(reading?.rowPaths)}
          otherLabel="Path to each row"
          {...choice('rowPath')}
        />
      )}
      {shows('expand') && (
        <Switch
          label="Expand nested values"
          description="Each part of a nested object gets a column of its own."
          checked={options.expand ?? false}
          onChange={({ target }) => change({ expand: target.checked || undefined })}
        />
      )}
      {shows('script') && (
        <div className="flex flex-col gap-1.5">
          <p className="font-medium text-xs">{SCRIPT_KINDS.parser.label}</p>
          <ScriptEditor
            label={SCRIPT_KINDS.parser.label}
            subject={{ kind: 'parser' }}
            lines={8}
            value={options.script ?? ''}
            onChange={(script) => change({ script: script || undefined })}
          />
          <p className="text-muted text-xs">{SCRIPT_KINDS.parser.runs}</p>
        </div>
      )}
    </div>
  );
}

function asChoices(values: string[] = []): [string, string][] {
  return values.map((value) => [value, value]);
}
