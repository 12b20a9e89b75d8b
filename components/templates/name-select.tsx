import type { ComponentProps, ReactNode } from 'react';
import { Select } from '@/components/ui/input';

interface Props extends ComponentProps<'select'> {
  /** What choosing no name means. */
  none: string;
  options: { name: string; label?: string }[];
  onChoose: (name: string) => void;
}

export function NameSelect({ none, options, onChoose, ...props }: Props): ReactNode {
  return (
    <Select {...props} onChange={(event) => onChoose(event.target.value)}>
      <option value="">{none}</option>
      {options.map(({ name, label }) => (
        <option key={name} value={name}>
          {label || name}
        </option>
      ))}
    </Select>
  );
}
