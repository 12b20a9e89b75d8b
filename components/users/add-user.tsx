'use client';

import { zodResolver } from '@hookform/resolvers/zod';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { addUserAction } from '@/app/(console)/users/actions';
import { Button } from '@/components/ui/button';
import { Dialog, DialogFooter } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Input } from '@/components/ui/input';
import { ErrorNotice } from '@/components/ui/notice';
import { useAction } from '@/components/ui/use-action';
import { generatePassword } from '@/lib/auth/generate-password';
import { newUserSchema } from '@/lib/auth/schemas';
import { HandoverPassword } from './handover-password';
import { RoleChoice } from './role-choice';

export function AddUser(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Dialog
      title="Add a user"
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button variant="primary">
          <Plus />
          Add user
        </Button>
      }
    >
      <AddUserForm onSuccess={() => setOpen(false)} />
    </Dialog>
  );
}

function AddUserForm({ onSuccess }: { onSuccess: () => void }): ReactNode {
  const { register, handleSubmit, formState } = useForm({
    resolver: zodResolver(newUserSchema),
    defaultValues: { role: 'support', password: generatePassword() },
  });
  const { run, pending, error } = useAction(addUserAction, { onSuccess, success: 'User added', inlineError: true });
  const { errors } = formState;
  return (
    <Form onSubmit={handleSubmit(run)}>
      <Field label="Name" error={errors.name}>
        <Input autoComplete="off" {...register('name')} />
      </Field>
      <Field label="Email" error={errors.email}>
        <Input type="email" autoComplete="off" {...register('email')} />
      </Field>
      <RoleChoice initial="support" {...register('role')} />
      <HandoverPassword error={errors.password} {...register('password')} />
      <ErrorNotice error={error} />
      <DialogFooter>
        <Button type="submit" variant="primary" pending={pending}>
          Add user
        </Button>
      </DialogFooter>
    </Form>
  );
}
