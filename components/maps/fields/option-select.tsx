'use client';

import { type ComponentProps, type ReactNode, useState } from 'react';
import { Select } from '@/components/ui/input';

export interface Option {
  value: string;
  label: string;
  disabled?: boolean;
}

type OptionSelectProps = Omit<ComponentProps<'select'>, 'value' | 'onChange'> & {
  value: string;
  onChange: (value: string) => void;
  options: Option[];
  placeholder?: string;
};

const LONG_LIST = 40;

/** Draws a long list only once it is reached: 200 field maps would otherwise hold 80,000 options. */
export function OptionSelect({ value, onChange, options, placeholder, ...props }: OptionSelectProps): ReactNode {
  const [reached, setReached] = useState(false);
  const chosen = options.find((option) => option.value === value);
  const shown = reached || options.length <= LONG_LIST ? options : chosen ? [chosen] : [];
  return (
    <Select
      value={value}
      onChange={(event) => onChange(event.target.value)}
      onFocus={() => setReached(true)}
      onPointerEnter={() => setReached(true)}
      {...props}
    >
      {!chosen && (
        <option value={value} disabled>
          {value ? `${value} (not found)` : placeholder}
        </option>
      )}
      {shown.map((option) => (
        <option key={option.value} value={option.value} disabled={option.disabled && option !== chosen}>
          {option.label}
        </option>
      ))}
    </Select>
  );
}
