import type { ChangeEvent, ReactNode } from 'react';
import { ScriptEditor } from '@/components/scripts/script-editor';
import { SCRIPT_KINDS } from '@/components/scripts/script-kinds';
import { Field } from '@/components/ui/field';
import { Input, Select, Textarea } from '@/components/ui/input';
import { Switch } from '@/components/ui/switch';
import type { FieldSpec, Values } from './field-spec';

interface Props {
  spec: FieldSpec;
  value: Values[string] | undefined;
  error?: string;
  onChange(value: Values[string]): void;
}

export function SettingField({ spec, value = '', error, onChange }: Props): ReactNode {
  const { label, hint, placeholder, control, options, isSecret } = spec;
  if (control === 'switch') {
    return (
      <div className="sm:col-span-2">
        <Switch
          label={label}
          description={hint}
          checked={value === true}
          onChange={(event) => onChange(event.target.checked)}
        />
      </div>
    );
  }
  if (control === 'script') {
    return (
      <div className="flex flex-col gap-1.5 sm:col-span-2">
        <ScriptEditor
          label={label}
          value={String(value)}
          onChange={onChange}
          subject={{ kind: 'load' }}
          lines={12}
          placeholder="import_set_table.insert({ id: 'E1', name: 'Ada' });"
        />
        <p role={error ? 'alert' : undefined} className={error ? 'text-danger text-xs' : 'text-muted text-xs'}>
          {error ?? SCRIPT_KINDS.load.runs}
        </p>
      </div>
    );
  }
  const bound = {
    value: String(value),
    onChange: (event: ChangeEvent<{ value: string }>) => onChange(event.target.value),
  };
  const typed = { ...bound, placeholder, spellCheck: false, autoComplete: isSecret ? 'new-password' : 'off' };
  return (
    <Field label={label} hint={hint} error={error} className={control === 'lines' ? 'sm:col-span-2' : undefined}>
      {options ? (
        <Select {...bound}>
          {Object.entries(options).map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </Select>
      ) : control === 'lines' ? (
        <Textarea {...typed} className="font-mono text-xs" />
      ) : (
        <Input
          {...typed}
          type={isSecret ? 'password' : 'text'}
          inputMode={control === 'number' ? 'numeric' : undefined}
        />
      )}
    </Field>
  );
}
