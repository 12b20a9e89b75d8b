'use client';

import { zodResolver } from '@hookform/resolvers/zod';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { setUpAction } from '@/app/(entry)/actions';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Input } from '@/components/ui/input';
import { ErrorNotice } from '@/components/ui/notice';
import { useAction } from '@/components/ui/use-action';
import { firstAdminSchema, PASSWORD_LENGTH } from '@/lib/auth/schemas';

export function SetupForm({ token }: { token: string }): ReactNode {
  const router = useRouter();
  const { register, handleSubmit, formState } = useForm({
    resolver: zodResolver(firstAdminSchema),
    defaultValues: { token },
  });
  const { run, pending, error } = useAction(setUpAction, { inlineError: true, onSuccess: () => router.replace('/') });
  const { errors, isReady } = formState;
  return (
    <Form onSubmit={handleSubmit(run)}>
      <Field label="Name" error={errors.name}>
        <Input autoComplete="name" autoFocus {...register('name')} />
      </Field>
      <Field label="Email" error={errors.email}>
        <Input type="email" autoComplete="username" {...register('email')} />
      </Field>
      <Field label="Password" hint={`At least ${PASSWORD_LENGTH.min} characters.`} error={errors.password}>
        <Input type="password" autoComplete="new-password" {...register('password')} />
      </Field>
      <ErrorNotice error={error} />
      <Button type="submit" variant="primary" pending={pending} disabled={!isReady}>
        Create admin
      </Button>
    </Form>
  );
}
