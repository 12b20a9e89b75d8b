import type { ComponentProps, ReactNode } from 'react';
import type { FieldError } from 'react-hook-form';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';

/** A password that an admin sets for someone else, and so must be able to read. */
export function HandoverPassword({ error, ...input }: ComponentProps<'input'> & { error?: FieldError }): ReactNode {
  return (
    <Field label="Password" hint="Copy it now and pass it on. They can change it under Account." error={error}>
      <Input
        autoComplete="off"
        spellCheck={false}
        className="font-mono"
        onFocus={(event) => event.target.select()}
        {...input}
      />
    </Field>
  );
}
