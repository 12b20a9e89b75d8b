'use client';

import type { ReactNode } from 'react';
import { Select } from './input';
import { useUrlFilter } from './use-url-filter';

interface SelectFilterProps {
  label: string;
  param: string;
  /** What no choice means, such as "Any status". */
  all: string;
  options: { value: string; label: string }[];
}

export function SelectFilter({ label, param, all, options }: SelectFilterProps): ReactNode {
  const [value, setValue] = useUrlFilter(param);
  return (
    <Select
      aria-label={label}
      value={value ?? ''}
      onChange={(event) => setValue(event.target.value)}
      className="max-w-56"
    >
      <option value="">{all}</option>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </Select>
  );
}
