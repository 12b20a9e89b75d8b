import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import type { Choice } from '@/lib/targets/types';

interface ChoicesEditorProps {
  choices: Choice[];
  onChange: (choices: Choice[]) => void;
  problem?: string;
}

export function ChoicesEditor({ choices, onChange, problem }: ChoicesEditorProps): ReactNode {
  return (
    <fieldset aria-label="Choices" className="flex min-w-0 flex-col gap-1.5">
      {choices.length > 0 && (
        <div className="-m-1 grid max-h-64 grid-cols-[1fr_1fr_auto] items-center gap-1.5 overflow-y-auto p-1">
          <span className="text-muted text-xs">Stored value</span>
          <span className="col-span-2 text-muted text-xs">Label</span>
          {choices.map(({ value, label }, index) => (
            <div key={index} className="contents">
              <Input
                aria-label={`Value of choice ${index + 1}`}
                autoFocus={value === '' && index === choices.length - 1}
                value={value}
                onChange={({ target }) =>
                  onChange(choices.with(index, { value: target.value, label: label === value ? target.value : label }))
                }
              />
              <Input
                aria-label={`Label of choice ${index + 1}`}
                value={label}
                onChange={({ target }) => onChange(choices.with(index, { value, label: target.value }))}
              />
              <IconButton label={`Remove choice ${index + 1}`} onClick={() => onChange(choices.toSpliced(index, 1))}>
                <X />
              </IconButton>
            </div>
          ))}
        </div>
      )}
      <Button size="sm" className="self-start" onClick={() => onChange([...choices, { value: '', label: '' }])}>
        <Plus /> Add a choice
      </Button>
      {problem && (
        <p role="alert" className="text-danger text-xs">
          {problem}
        </p>
      )}
    </fieldset>
  );
}
