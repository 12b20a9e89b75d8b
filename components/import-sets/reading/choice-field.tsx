import { type ReactNode, useState } from 'react';
import { Field } from '@/components/ui/field';
import { Input, Select } from '@/components/ui/input';

interface ChoiceFieldProps {
  label: string;
  hint?: string;
  /** Each value with its label. */
  choices: [string, string][];
  /** Undefined leaves it to be worked out. */
  value: string | undefined;
  /** What the file was last read with. */
  used: string | undefined;
  /** Also offers to type a value, in a field with this label. */
  otherLabel?: string;
  onChange: (value: string | undefined) => void;
}

const AUTOMATIC = 'automatic';
const OTHER = 'other';

export function ChoiceField({ label, hint, choices, value, used, otherLabel, onChange }: ChoiceFieldProps): ReactNode {
  const [typing, setTyping] = useState(false);
  const chosen = choices.findIndex(([choice]) => choice === value);
  const isOther = typing || (value !== undefined && chosen < 0);
  const detected = value === undefined && (new Map(choices).get(used ?? '') ?? used);
  return (
    <>
      <Field label={label} hint={hint}>
        <Select
          value={isOther ? OTHER : chosen < 0 ? AUTOMATIC : chosen}
          onChange={({ target }) => {
            setTyping(target.value === OTHER);
            onChange(choices[Number(target.value)]?.[0]);
          }}
        >
          <option value={AUTOMATIC}>{detected ? `Automatic: ${detected}` : 'Automatic'}</option>
          {choices.map(([choice, text], position) => (
            <option key={choice} value={position}>
              {text}
            </option>
          ))}
          {(otherLabel || isOther) && <option value={OTHER}>{otherLabel ? 'Other…' : value}</option>}
        </Select>
      </Field>
      {isOther && otherLabel && (
        <Field label={otherLabel}>
          <Input
            className="font-mono"
            value={value ?? ''}
            onChange={({ target }) => {
              setTyping(true);
              onChange(target.value || undefined);
            }}
          />
        </Field>
      )}
    </>
  );
}
