'use client';

import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';

interface FieldScriptProps {
  index: number;
  value: string;
  onChange: (script: string) => void;
}

export function FieldScript({ value, onChange }: FieldScriptProps): ReactNode {
  return (
    <Field label="Source script" hint="Set answer to the field’s value.">
      <Textarea className="font-mono text-xs" value={value} onChange={(event) => onChange(event.target.value)} />
    </Field>
  );
}
