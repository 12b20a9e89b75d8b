'use client';

import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { renameSourceAction } from '@/app/(console)/sources/actions';
import { Button } from '@/components/ui/button';
import { Dialog, DialogFooter } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Input } from '@/components/ui/input';
import { useAction } from '@/components/ui/use-action';

export function RenameSource({ id, name }: { id: number; name: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const { run, pending, error } = useAction(renameSourceAction, { inlineError: true, onSuccess: () => setOpen(false) });
  return (
    <Dialog
      title="Rename data source"
      description="Its staging table, maps and history stay as they are."
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button>
          <Pencil />
          Rename
        </Button>
      }
    >
      <Form
        onSubmit={(event) => {
          event.preventDefault();
          run({ id, name: String(new FormData(event.currentTarget).get('name')) });
        }}
      >
        <Field label="Name" error={error}>
          <Input name="name" defaultValue={name} />
        </Field>
        <DialogFooter>
          <Button type="submit" variant="primary" pending={pending}>
            Save
          </Button>
        </DialogFooter>
      </Form>
    </Dialog>
  );
}
