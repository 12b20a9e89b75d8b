'use client';

import { type ReactNode, useState } from 'react';
import type { ActionResult } from '@/app/_lib/action-result';
import { Button } from './button';
import { Dialog, DialogFooter, type DialogProps } from './dialog';
import { ErrorNotice } from './notice';
import { useAction } from './use-action';

interface Confirmation<Data> {
  confirmLabel: string;
  cancelLabel?: string;
  danger?: boolean;
  /** A server action. The dialog closes when it succeeds, and shows its error otherwise. */
  onConfirm: () => Promise<ActionResult<Data>>;
  onSuccess?: (data: Data) => void;
  success?: string;
}

export function ConfirmDialog<Data>(props: DialogProps & Confirmation<Data>): ReactNode {
  const { title, description, trigger, wide, children } = props;
  const [ownOpen, setOwnOpen] = useState(false);
  const setOpen = (open: boolean) => {
    setOwnOpen(open);
    props.onOpenChange?.(open);
  };
  return (
    <Dialog {...{ title, description, trigger, wide }} open={props.open ?? ownOpen} onOpenChange={setOpen}>
      {children}
      <Choice
        {...props}
        onSuccess={(data) => {
          setOpen(false);
          props.onSuccess?.(data);
        }}
      />
    </Dialog>
  );
}

// Mounted only while the dialog is open, so an old error is gone the next time.
function Choice<Data>({
  confirmLabel,
  cancelLabel,
  danger,
  onConfirm,
  onSuccess,
  success,
}: Confirmation<Data>): ReactNode {
  const { run, pending, error } = useAction<void, Data>(onConfirm, { onSuccess, success, inlineError: true });
  return (
    <>
      <ErrorNotice error={error} />
      <DialogFooter cancelLabel={cancelLabel}>
        <Button variant={danger ? 'danger' : 'primary'} pending={pending} onClick={() => run()}>
          {confirmLabel}
        </Button>
      </DialogFooter>
    </>
  );
}
