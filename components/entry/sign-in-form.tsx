'use client';

import { zodResolver } from '@hookform/resolvers/zod';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { signInAction } from '@/app/(entry)/actions';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Input } from '@/components/ui/input';
import { ErrorNotice } from '@/components/ui/notice';
import { useAction } from '@/components/ui/use-action';
import { credentialsSchema } from '@/lib/auth/schemas';

export function SignInForm({ next }: { next: string }): ReactNode {
  const router = useRouter();
  const { register, handleSubmit, formState } = useForm({ resolver: zodResolver(credentialsSchema) });
  const { run, pending, error } = useAction(signInAction, { inlineError: true, onSuccess: () => router.replace(next) });
  return (
    <Form onSubmit={handleSubmit(run)}>
      <Field label="Email" error={formState.errors.email}>
        <Input type="email" autoComplete="username" autoFocus {...register('email')} />
      </Field>
      <Field label="Password" error={formState.errors.password}>
        <Input type="password" autoComplete="current-password" {...register('password')} />
      </Field>
      <ErrorNotice error={error} />
      <Button type="submit" variant="primary" pending={pending} disabled={!formState.isReady}>
        Sign in
      </Button>
    </Form>
  );
}
