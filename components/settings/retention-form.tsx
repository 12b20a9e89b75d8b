'use client';

import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { z } from 'zod';
import { saveSettingsAction } from '@/app/(console)/settings/actions';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Input } from '@/components/ui/input';
import { ErrorNotice } from '@/components/ui/notice';
import { useAction } from '@/components/ui/use-action';
import { settingsSchema } from '@/lib/settings/schema';

const retentionSchema = settingsSchema.pick({ importSetDays: true, historyDays: true });

const FIELDS = [
  {
    name: 'importSetDays',
    label: 'Days to keep import sets',
    hint: 'Staged rows and their uploaded files. A set stays longer while it is running, held, or has rows awaiting review.',
  },
  {
    name: 'historyDays',
    label: 'Days to keep history and undo',
    hint: 'Each row’s outcome and each record’s changes, kept at least as long as the import set. After that a run keeps only its counts, and cannot be undone.',
  },
] as const;

export function RetentionForm({ saved }: { saved: z.infer<typeof retentionSchema> }): ReactNode {
  const { register, handleSubmit, formState } = useForm({ resolver: zodResolver(retentionSchema), values: saved });
  const save = useAction(saveSettingsAction, { inlineError: true, success: 'Settings saved' });
  return (
    <Form onSubmit={handleSubmit(save.run)}>
      {FIELDS.map(({ name, label, hint }) => (
        <Field key={name} label={label} hint={hint} error={formState.errors[name]}>
          <Input
            type="number"
            min={1}
            className="max-w-28"
            defaultValue={saved[name]}
            {...register(name, { valueAsNumber: true })}
          />
        </Field>
      ))}
      <ErrorNotice error={save.error} />
      <Button
        type="submit"
        variant="primary"
        pending={save.pending}
        disabled={!formState.isReady}
        className="self-start"
      >
        Save
      </Button>
    </Form>
  );
}
