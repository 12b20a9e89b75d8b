'use client';

import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { changePasswordAction } from '@/app/(console)/account/actions';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Input } from '@/components/ui/input';
import { ErrorNotice } from '@/components/ui/notice';
import { useAction } from '@/components/ui/use-action';
import { PASSWORD_LENGTH, passwordChangeSchema } from '@/lib/auth/schemas';

export function ChangePasswordForm(): ReactNode {
  const { register, handleSubmit, formState, reset } = useForm({ resolver: zodResolver(passwordChangeSchema) });
  const change = useAction(changePasswordAction, {
    inlineError: true,
    success: 'Password changed',
    onSuccess: () => reset(),
  });
  const { errors, isReady } = formState;
  return (
    <Form onSubmit={handleSubmit(change.run)} className="max-w-sm">
      <Field label="Current password" error={errors.currentPassword}>
        <Input type="password" autoComplete="current-password" {...register('currentPassword')} />
      </Field>
      <Field label="New password" hint={`At least ${PASSWORD_LENGTH.min} characters.`} error={errors.password}>
        <Input type="password" autoComplete="new-password" {...register('password')} />
      </Field>
      <ErrorNotice error={change.error} />
      <Button type="submit" variant="primary" pending={change.pending} disabled={!isReady} className="self-start">
        Change password
      </Button>
    </Form>
  );
}
