'use client';

import { zodResolver } from '@hookform/resolvers/zod';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { deletePropertyAction, savePropertyAction } from '@/app/(console)/scripts/actions';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Dialog, DialogFooter } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Input, Textarea } from '@/components/ui/input';
import { ErrorNotice } from '@/components/ui/notice';
import { useAction } from '@/components/ui/use-action';
import { type PropertyInput, propertySchema } from '@/lib/scripts/library/schema';

export function NewProperty(): ReactNode {
  return (
    <PropertyDialog title="New property" property={{ name: '', value: '', description: '' }}>
      <Button variant="primary">
        <Plus />
        New property
      </Button>
    </PropertyDialog>
  );
}

export function PropertyActions({ property }: { property: Required<PropertyInput> }): ReactNode {
  return (
    <span className="flex justify-end gap-1">
      <PropertyDialog title="Edit property" property={property}>
        <Button variant="ghost" size="icon" aria-label={`Edit ${property.name}`}>
          <Pencil />
        </Button>
      </PropertyDialog>
      <ConfirmDialog
        title={`Delete ${property.name}?`}
        description="Scripts that ask for it will get their fallback, or null."
        trigger={
          <Button variant="ghost" size="icon" aria-label={`Delete ${property.name}`}>
            <Trash2 />
          </Button>
        }
        confirmLabel="Delete property"
        danger
        onConfirm={() => deletePropertyAction(property.id)}
        success={`${property.name} deleted`}
      />
    </span>
  );
}

function PropertyDialog({
  title,
  property,
  children,
}: {
  title: string;
  property: PropertyInput;
  children: ReactNode;
}) {
  const [open, setOpen] = useState(false);
  return (
    <Dialog title={title} open={open} onOpenChange={setOpen} trigger={children}>
      <PropertyForm property={property} onSuccess={() => setOpen(false)} />
    </Dialog>
  );
}

function PropertyForm({ property, onSuccess }: { property: PropertyInput; onSuccess(): void }): ReactNode {
  const { register, handleSubmit, formState } = useForm({
    resolver: zodResolver(propertySchema),
    defaultValues: property,
  });
  const { run, pending, error } = useAction(savePropertyAction, {
    onSuccess,
    success: 'Property saved',
    inlineError: true,
  });
  const { errors } = formState;
  return (
    <Form onSubmit={handleSubmit(run)}>
      <Field label="Name" error={errors.name}>
        <Input autoComplete="off" placeholder="hr.default_domain" className="font-mono" {...register('name')} />
      </Field>
      <Field label="Value" hint="Only admins see it here, but a script may log it." error={errors.value}>
        <Textarea className="font-mono" {...register('value')} />
      </Field>
      <Field label="Description" error={errors.description}>
        <Input autoComplete="off" {...register('description')} />
      </Field>
      <ErrorNotice error={error} />
      <DialogFooter>
        <Button type="submit" variant="primary" pending={pending}>
          Save property
        </Button>
      </DialogFooter>
    </Form>
  );
}
