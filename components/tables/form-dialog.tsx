'use client';

import { type ReactNode, useState } from 'react';
import type { ActionResult } from '@/app/_lib/action-result';
import { Button } from '@/components/ui/button';
import { Dialog, DialogFooter, type DialogProps } from '@/components/ui/dialog';
import { Form } from '@/components/ui/form';
import { ErrorNotice } from '@/components/ui/notice';
import { useAction } from '@/components/ui/use-action';

/** A dialog whose form starts afresh each time that it opens. */
export function FormDialog({
  form,
  ...dialog
}: Omit<DialogProps, 'children'> & { form: (close: () => void) => ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Dialog {...dialog} open={open} onOpenChange={setOpen}>
      {form(() => setOpen(false))}
    </Dialog>
  );
}

interface SaveFormProps {
  /** Says false, and shows why, if the form is not ready to send. */
  check?: () => boolean;
  save: () => Promise<ActionResult<unknown>>;
  saveLabel?: string;
  success: string;
  onSaved: () => void;
  children: ReactNode;
}

export function SaveForm({ check, save, saveLabel = 'Save', success, onSaved, children }: SaveFormProps): ReactNode {
  const { run, pending, error } = useAction<void, unknown>(save, { success, onSuccess: onSaved, inlineError: true });
  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        if (check?.() !== false) run();
      }}
    >
      {children}
      <ErrorNotice error={error} />
      <DialogFooter>
        <Button type="submit" variant="primary" pending={pending}>
          {saveLabel}
        </Button>
      </DialogFooter>
    </Form>
  );
}
