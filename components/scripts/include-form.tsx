'use client';

import { zodResolver } from '@hookform/resolvers/zod';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { deleteIncludeAction, saveIncludeAction } from '@/app/(console)/scripts/actions';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Input } from '@/components/ui/input';
import { ErrorNotice } from '@/components/ui/notice';
import { Switch } from '@/components/ui/switch';
import { useAction } from '@/components/ui/use-action';
import { type IncludeInput, includeSchema } from '@/lib/scripts/library/schema';
import { EntryFooter } from './entry-footer';
import { ScriptEditor } from './script-editor';

function template(name: string): string {
  return `var ${name} = Class.create();\n${name}.prototype = {\n  initialize: function () {},\n\n  type: '${name}',\n};\n`;
}

export function IncludeForm({ include, readOnly }: { include: IncludeInput; readOnly: boolean }): ReactNode {
  const router = useRouter();
  const { register, handleSubmit, formState, watch, setValue, getValues } = useForm({
    resolver: zodResolver(includeSchema),
    defaultValues: include,
  });
  const { run, pending, error } = useAction(saveIncludeAction, {
    onSuccess: () => router.push('/scripts'),
    success: 'Script include saved',
    inlineError: true,
  });
  const startFromName = () => {
    const { name, script } = getValues();
    if (script === '' && includeSchema.shape.name.safeParse(name).success) setValue('script', template(name.trim()));
  };
  const { id, name } = include;
  return (
    <Form onSubmit={handleSubmit(run)}>
      <fieldset disabled={readOnly} className="grid gap-4 sm:grid-cols-[1fr_2fr]">
        <Field label="Name" error={formState.errors.name}>
          <Input
            autoComplete="off"
            placeholder="PhoneUtils"
            className="font-mono"
            {...register('name', { onBlur: startFromName })}
          />
        </Field>
        <Field label="Description" error={formState.errors.description}>
          <Input autoComplete="off" {...register('description')} />
        </Field>
      </fieldset>
      <ScriptEditor
        label="Script"
        subject={{ kind: 'include' }}
        lines={16}
        readOnly={readOnly}
        value={watch('script')}
        onChange={(script) => setValue('script', script)}
        onSubmit={handleSubmit(run)}
      />
      <Switch
        label="Active"
        description="Scripts cannot use an include that is off."
        disabled={readOnly}
        {...register('active')}
      />
      <ErrorNotice error={formState.errors.script ? `Not saved. ${formState.errors.script.message}` : error} />
      {!readOnly && (
        <EntryFooter
          noun="include"
          listHref="/scripts"
          pending={pending}
          removal={
            id ? { name, consequence: 'Scripts that use it will fail.', run: () => deleteIncludeAction(id) } : null
          }
        />
      )}
    </Form>
  );
}
