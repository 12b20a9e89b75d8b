import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { resetPasswordAction } from '@/app/(console)/users/actions';
import { Button } from '@/components/ui/button';
import { DialogFooter } from '@/components/ui/dialog';
import { Form } from '@/components/ui/form';
import { ErrorNotice } from '@/components/ui/notice';
import { useAction } from '@/components/ui/use-action';
import { generatePassword } from '@/lib/auth/generate-password';
import { passwordResetSchema } from '@/lib/auth/schemas';
import { HandoverPassword } from './handover-password';

export function ResetPasswordForm({ userId, onSuccess }: { userId: string; onSuccess: () => void }): ReactNode {
  const form = useForm({
    resolver: zodResolver(passwordResetSchema),
    defaultValues: { userId, password: generatePassword() },
  });
  const reset = useAction(resetPasswordAction, { onSuccess, success: 'Password reset', inlineError: true });
  return (
    <Form onSubmit={form.handleSubmit(reset.run)}>
      <HandoverPassword error={form.formState.errors.password} {...form.register('password')} />
      <ErrorNotice error={reset.error} />
      <DialogFooter>
        <Button type="submit" variant="primary" pending={reset.pending}>
          Reset password
        </Button>
      </DialogFooter>
    </Form>
  );
}
